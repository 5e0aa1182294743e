"""The next step for a player, with its reason in words."""

from .advice import Hint, Reason, hint, reason
from .wording import percent

__all__ = ["Hint", "Reason", "hint", "percent", "reason"]
