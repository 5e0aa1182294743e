"""What the game says, as ids with arguments. Words are made last, from the catalogue."""

from .catalogue import Message, Words, in_english, say

__all__ = ["Message", "Words", "in_english", "say"]
