"""A ZiNi calculator's link: `?b=SIZE&m=MINES`, with five cells to each base-32 digit."""

import re

from ..errors import FormatError
from ..messages import say
from .limits import check_size
from .text import as_address, split_rows

_LINK = re.compile(r"[?&;]b=([0-9]{1,6})&(?:amp;)?m=([0-9a-v]+)", re.IGNORECASE)
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def is_in(text: str) -> bool:
    return bool(_LINK.search(as_address(text)))


def read(text: str) -> list[str]:
    boards = {tuple(_rows(*link)) for link in _LINK.findall(as_address(text))}
    if len(boards) != 1:
        raise FormatError(say("error.file.several"))
    return list(boards.pop())


def _rows(size: str, digits: str) -> list[str]:
    # The height is padded to the width's length, so only "8100" does not split in the middle.
    middle = 1 if re.fullmatch(".100", size) else len(size) // 2
    width, height = _LEVELS.get(size) or (int(size[:middle] or 0), int(size[middle:]))
    check_size(width, height)
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)[: width * height]
    if len(bits) < width * height:
        raise FormatError(say("error.link.cut-short"))
    return split_rows(bits.translate(str.maketrans("01", ".*")), width)
