"""RAWVF, the community's replay as text: `Key: value` lines, the board, and then the events."""

import re

from ...errors import FormatError
from ...messages import say
from ..text import decode
from .recording import Event, Input, Mode, Recording, Tape, Window

_MODES = {"upk": Mode.KNOWN, "cheat": Mode.CHEAT, "lucky": Mode.FORGIVING}
_INPUTS = {
    "lc": Input.LEFT_DOWN,
    "lr": Input.LEFT_UP,
    "rc": Input.RIGHT_DOWN,
    "rr": Input.RIGHT_UP,
    "mc": Input.MIDDLE_DOWN,
    "mr": Input.MIDDLE_UP,
    "sc": Input.MIDDLE_DOWN,  # with Shift, the left button clears around as the middle one does
}
# Mail may quote the lines. Some programs give the cell before the pixels.
_FIRST_ROW = re.compile(r"^[> \t]*[0*][0* \t]*$", re.MULTILINE)
_FIELD = re.compile(r"^[> \t]*(\w+)[ \t]*:[ \t]*(.*?)\s*$", re.MULTILINE)
_CLICK = re.compile(r"[> \t]*(-?\d{1,6}(?:[.,]\d{1,9})?)\s+([lrm][cr]|sc|mv)\b(.*)", re.IGNORECASE)
_PIXELS = re.compile(r"\(\s*(-?\d{1,6})[\s,]+(-?\d{1,6})\s*\)")
_NAME_BYTES = re.compile(rb"^[> \t]*player[ \t]*:(.*)", re.IGNORECASE | re.MULTILINE)


def is_in(head: str) -> bool:
    head = "\n".join(head.splitlines())
    keys = {key.lower() for key, _ in _FIELD.findall(head)}
    return "rawvf_version" in keys or (
        keys >= {"width", "height", "mines"} and bool(_CLICK.search(head))
    )


def read(data: bytes) -> Recording:
    tape, text = Tape(data, "RAWVF"), "\n".join(decode(data).splitlines())
    board = _FIRST_ROW.search(text)
    if not board:
        raise tape.cut_short()
    fields = {key.lower(): value for key, value in _FIELD.findall(text, 0, board.start())}
    numbers = [fields.get(key, "") for key in ("width", "height", "mines")]
    numbers.append(fields.get("squaresize", "16"))
    if not all(re.fullmatch("[0-9]{1,5}", number) for number in numbers):
        raise tape.damaged("header")
    width, height, mines, cell_pixels = map(int, numbers)
    window = tape.window(width, height, cell_pixels)

    lines = [line for line in text[board.start() :].split("\n") if line.strip("> \t")]
    rows = ["".join(line.strip("> \t").split()).replace("0", ".") for line in lines[:height]]
    if len(rows) < height:
        raise tape.cut_short()
    if any(len(row) != width or row.strip("*.") for row in rows) or str(rows).count("*") != mines:
        raise tape.damaged("mines")

    marks = fields.get("marks", fields.get("questionmarks", "")).lower()
    won = {"won": True, "lost": False}.get(fields.get("status", "").lower())
    return Recording(
        rows,
        _events(lines[height:], window),
        _name(fields.get("player", ""), data),
        {"on": True, "off": False}.get(marks),
        won,
        None,
        window.cursor,
        _MODES.get(fields.get("mode", "").lower()),
    )


def _name(name: str, data: bytes) -> str | bytes:
    """A converter copies the bytes of the name, in whatever code page they were."""
    in_bytes = "\ufffd" in name and _NAME_BYTES.search(data)
    return in_bytes[1] if in_bytes else name


def _events(lines: list[str], window: Window) -> list[Event]:
    mice = []
    for click in filter(None, map(_CLICK.match, lines)):
        pixels = _PIXELS.search(click[3])
        if not pixels:
            raise FormatError(say("error.replay.damaged", format="RAWVF", part="events"))
        at_ms = round(float(click[1].replace(",", ".")) * 1000)
        mice.append((at_ms, click[2].lower(), int(pixels[1]), int(pixels[2])))
    # The clock may count from the first reveal, so that earlier clicks are before 0.
    start_ms = min([0, *(at_ms for at_ms, code, _, _ in mice if code != "mv")])
    seen = [(at - start_ms, code, window.point_at(at - start_ms, x, y)) for at, code, x, y in mice]
    clicks = [click for click in seen if click[1] != "mv"]
    events = [Event(0, Input.LEFT_DOWN, None)] if clicks and clicks[0][1] == "lr" else []
    is_shifted = False
    for at_ms, code, cell in clicks:
        kind = Input.MIDDLE_UP if is_shifted and code == "lr" else _INPUTS[code]
        is_shifted = code == "sc" or (is_shifted and code != "lr")
        events.append(Event(at_ms, kind, cell))
    return events
