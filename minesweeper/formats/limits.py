"""The bounds on whatever is read from outside."""

from contextlib import suppress
from operator import index
from typing import TypeVar

from ..errors import FormatError
from ..messages import say

MAX_SIDE = 100
MAX_FILE_BYTES = 200_000  # 100 × 100 as spaced hex in UTF-16 is 120,000
MAX_DOCUMENT_CHARS = 2_600_000
MAX_REPLAY_BYTES = 4_000_000  # twenty minutes on 60 × 36 is 340,000
MAX_NAME_CHARS = 60
MAX_BACKUP_BYTES = 250_000_000  # 50,000 games take about a tenth of that
MAX_BACKUP_PART_CHARS = 12_000_000  # a backup of version 1 or 2 is one part
MAX_NUMBER = 2**53  # JavaScript counts exactly up to here

T = TypeVar("T")


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def as_whole(value: T) -> T | int:
    """Anything with `__index__`, such as numpy's integers, as an `int`. All else as it is."""
    if hasattr(value, "__index__") and not isinstance(value, bool):
        with suppress(TypeError):  # an array has the method too
            return int(index(value))
    return value


def check_size(width: int, height: int) -> None:
    """Refuse a board that is empty or too large."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise FormatError(say("error.size", width=width, height=height, most=MAX_SIDE))
