"""The bounds on whatever is read from outside."""

from ..errors import FormatError
from ..messages import say

MAX_SIDE = 100
MAX_FILE_BYTES = 200_000  # 100 × 100 as spaced hex in UTF-16 is 120,000
MAX_DOCUMENT_CHARS = 2_500_000
MAX_NUMBER = 2**53  # JavaScript counts exactly up to here


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def check_size(width: int, height: int) -> None:
    """Refuse a board that is empty or too large."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise FormatError(say("error.size", width=width, height=height, most=MAX_SIDE))
