"""The game IDs of Mines, from Simon Tatham's puzzles: `WxH:x,y,` and a bitmap of mines in hex."""

import hashlib
import re
from collections.abc import Sequence
from urllib.parse import unquote

from ..errors import FormatError
from ..messages import say
from .limits import check_size
from .text import Line, Start, split_rows

# An ID opens with a size or the side of a square, then the generator's settings such as "n10",
# which are ignored, and then a seed or the start of a description.
_OPENING = re.compile(
    r"(?<![\dx×])(?P<width>\d{1,4})(?:\s*[x×\ufffd]\s*(?P<height>\d{1,4}))?"
    r"(?P<settings>(?:n\d{1,5}%?)?a?(?:x\d{1,4}y\d{1,4})?)\s*"
    r"(?:(?P<seed>#|:r\d)|:\s*(?:(?P<x>\d{1,4})\s*,\s*(?P<y>\d{1,4})\s*,\s*)?(?P<form>[um]?))",
    re.IGNORECASE,
)
_PIECE = re.compile(r"(\s*)([0-9a-f]+)(?!\w)", re.IGNORECASE)
_SAVED_FIELD = re.compile(r"^(GAME|PARAMS|CPARAMS|DESC) ?:\d+:(.*)$", re.MULTILINE)

_MOST_COMPARED = 4

_TO_BITS = str.maketrans("*.", "10")
_FROM_BITS = str.maketrans("10", "*.")


def is_in(lines: Sequence[Line]) -> bool:
    return _is_a_saved_game(lines) or bool(_openings(_text_of(lines)))


def read_among(lines: Sequence[Line]) -> tuple[list[str], Start]:
    """An ID may stand among words or in an address of Tatham's game, and mail wraps a long one."""
    text = _from_saved_game(lines) if _is_a_saved_game(lines) else _text_of(lines)
    openings = _openings(text)
    # A chat program may give one ID twice, as a link's words and in its address.
    if len({(opening[0], _digits_after(opening)) for opening in openings[:_MOST_COMPARED]}) > 1:
        raise FormatError(say("error.id.several"))
    if not openings:
        raise FormatError(say("error.id.no-size"))
    return _read(openings[0], _digits_after(openings[0]))


def read(text: str) -> tuple[list[str], Start]:
    """The rows, and the first reveal if the ID names one. `text` is the ID and no more."""
    opening = _OPENING.match(text)
    if not opening:
        raise FormatError(say("error.id.no-size"))
    return _read(opening, text[opening.end() :])


def _text_of(lines: Sequence[Line]) -> str:
    return unquote("\n".join(line.unspaced for line in lines))


def _is_a_saved_game(lines: Sequence[Line]) -> bool:
    return any(line.text.startswith("SAVEFILE:") for line in lines)


def _from_saved_game(lines: Sequence[Line]) -> str:
    """The ID of the board in one of Tatham's save files. Its moves are not read."""
    fields = dict(_SAVED_FIELD.findall("\n".join(line.words for line in lines)))
    if fields.get("GAME") != "Mines" or "DESC" not in fields:
        raise FormatError(say("error.id.other-save"))
    return f"{fields.get('CPARAMS') or fields.get('PARAMS')}:{fields['DESC']}"


def _openings(text: str) -> list[re.Match[str]]:
    """Where IDs begin. Lookalikes such as "10:30" or "9x9: my best" are left out."""

    def is_clear(opening: re.Match[str]) -> bool:
        sized = bool(opening["height"] or opening["settings"])
        if opening["seed"]:
            return opening["seed"] != "#" or (sized and not opening[0][-2].isspace())
        marked = bool(opening["form"]) and ":" + opening["form"] in opening[0]
        piece = _PIECE.match(text, opening.end())
        has_digits = bool(piece and any(map(str.isdigit, piece[2])))
        return bool(opening["x"] and (sized or opening["form"])) or (
            (has_digits or marked) if sized else marked and has_digits
        )

    return list(filter(is_clear, _OPENING.finditer(text)))


def _digits_after(opening: re.Match[str]) -> str:
    """The bitmap, over any spaces and line breaks within it, and without the words after it."""
    text, at, digits = opening.string, opening.end(), ""
    needed = _hex_length(int(opening["width"]) * int(opening["height"] or opening["width"]))
    while piece := _PIECE.match(text, at):
        gap, found = piece.groups()
        rest = text[piece.end() : piece.end() + 40].partition("\n")[0]
        # "A nice board" and "42 seconds" begin with hex digits too.
        could_be_one = found.isalpha() or (found.isdigit() and len(found) < 5)
        is_a_word = could_be_one and bool(re.search("[g-z]", rest, re.IGNORECASE))
        if digits and (is_a_word or (len(digits) >= needed and (found.isalpha() or "\n" in gap))):
            break
        digits, at = digits + found, piece.end()
    return digits or text[at:].strip().partition("\n")[0]


def _read(opening: re.Match[str], digits: str) -> tuple[list[str], Start]:
    width, height = int(opening["width"]), int(opening["height"] or opening["width"])
    check_size(width, height)
    if opening["seed"]:
        raise FormatError(say("error.id.seed"))
    if stray := digits.strip("0123456789abcdefABCDEF"):
        raise FormatError(say("error.id.stray", stray=repr(stray[0])))
    cells = width * height
    if len(digits) != (needed := _hex_length(cells)):
        size = {"width": width, "height": height}
        raise FormatError(say("error.id.length", needed=needed, found=len(digits), **size))
    x, y, form = opening.group("x", "y", "form")
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if form.lower() == "m":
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
