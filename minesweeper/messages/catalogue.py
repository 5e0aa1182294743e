"""Messages, and their English. The page makes its own words from the same `en.json`."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

from .patterns import Argument, fill, parse_pattern


class Message(NamedTuple):
    id: str
    args: dict[str, Argument]


# Whole sentences, to be said one after another.
Words = tuple[Message, ...]


def say(message_id: str, /, **args: Argument) -> Message:
    return Message(message_id, args)


def in_english(*words: Message) -> str:
    return " ".join(fill(parse_pattern(english()[message.id]), message.args) for message in words)


@cache
def english() -> dict[str, str]:
    catalogue: dict[str, str] = json.loads(pkgutil.get_data(__name__, "en.json") or b"")
    return catalogue
