"""The game IDs of Mines, from Simon Tatham's puzzles: `WxH:x,y,` and a bitmap of mines in hex."""

import hashlib
import re
from collections.abc import Sequence
from itertools import takewhile

from ..errors import FormatError
from ..messages import say
from .limits import check_size
from .mbf import is_hex
from .text import Line, Start, split_rows

# After the size come his generator's settings, such as "n10", which a layout makes needless.
_OPENING = re.compile(r"(?<!\d)(\d{1,4})[x×](\d{1,4})(?:n\d{1,5})?a?(?=[:#])", re.IGNORECASE)
_LAYOUT = re.compile(r":(?:(\d{1,4}),(\d{1,4}),)?([um]?)([0-9a-f]*)")

_TO_BITS = str.maketrans("*.", "10")
_FROM_BITS = str.maketrans("10", "*.")


def is_in(line: str) -> bool:
    return bool(_OPENING.search(_unescaped(line)))


def read_among(lines: Sequence[Line]) -> tuple[list[str], Start]:
    """An ID may follow a title or the address of his game, and mail wraps a long one."""
    texts = [_unescaped(line) for _, line in lines]
    starts = [(row, at) for row, line in enumerate(texts) if (at := _OPENING.search(line))]
    if len(starts) > 1:
        raise FormatError(say("error.id.several"))
    row, opening = starts[0]
    return read(texts[row][opening.start() :] + "".join(takewhile(is_hex, texts[row + 1 :])))


def _unescaped(line: str) -> str:
    return line.replace("%3A", ":").replace("%2C", ",")


def read(text: str) -> tuple[list[str], Start]:
    """The rows, and the first reveal if the ID names one."""
    size = _OPENING.match(text)
    if not size:
        raise FormatError(say("error.id.no-size"))
    width, height = int(size[1]), int(size[2])
    check_size(width, height)
    rest = text[size.end() :].lower()
    if rest.startswith(("#", ":r")):
        raise FormatError(say("error.id.seed"))
    layout = _LAYOUT.match(rest)
    assert layout, "_OPENING saw the colon, and all else is optional"
    x, y, form, digits = layout.groups()
    if stray := rest[layout.end() :]:
        raise FormatError(say("error.id.stray", stray=repr(stray[0])))
    cells = width * height
    if len(digits) != (needed := _hex_length(cells)):
        raise FormatError(
            say("error.id.length", width=width, height=height, needed=needed, found=len(digits))
        )
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if form == "m":
        bitmap = _unmask(bitmap, cells)
    bits = "".join(f"{byte:08b}" for byte in bitmap)[:cells]
    return split_rows(bits.translate(_FROM_BITS), width), (int(x), int(y)) if x else None


def write(rows: Sequence[str], start: Start) -> str:
    bits = "".join(rows).translate(_TO_BITS)
    length = _hex_length(len(bits))
    first_reveal = f"{start[0]},{start[1]}," if start else ""
    bitmap = int(bits.ljust(4 * length, "0"), 2)
    return f"{len(rows[0])}x{len(rows)}:{first_reveal}u{bitmap:0{length}x}"


def _hex_length(cells: int) -> int:
    return (cells + 3) // 4


def _unmask(bitmap: bytes, cells: int) -> bytes:
    """Undo the two rounds that hide a layout from a player who glances at its ID."""
    first, second = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    second = _xor_with_stream(second, key=first)
    padding = -cells % 8
    second = second[:-1] + bytes([second[-1] >> padding << padding])
    return _xor_with_stream(first, key=second) + second


def _xor_with_stream(half: bytes, key: bytes) -> bytes:
    blocks = range(len(half) // hashlib.sha1().digest_size + 1)
    stream = b"".join(hashlib.sha1(key + b"%d" % block).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(half, stream, strict=False))
