"""EVF, versions 0 to 4, from Metasweeper."""

import struct
from collections.abc import Iterator

from ...errors import FormatError
from ...messages import say
from ..limits import MAX_NUMBER
from .recording import BUTTONS, Event, Input, Mode, Recording, Tape, Window, mode_numbered

NEWEST = 4

_COMPLETED, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
_NO_QUESTION_MARKS, _NO_CHECKSUM = 0x80, 255
_WRITTEN_VERSION, _WRITTEN_PIXELS, _MOST_MS = 3, 16, 2**24 - 1
# 4 is Windows 7's mode, in which the first reveal opens an area, as here.
_WRITTEN_MODES = {None: 4, Mode.KNOWN: 1, Mode.CHEAT: 2, Mode.FORGIVING: 9}
_MOVE, _PAUSE = 1, 255
_INPUTS = BUTTONS | {
    8: Input.SHOWN_FLAG,  # placed before the recording began
    9: Input.BOTH_DOWN,
    10: Input.LEFT,
    11: Input.RIGHT,
    12: Input.MIDDLE,
}
_GAME_STATES = range(81, 100)
_CELL_STATES = range(100, 122)
_NUMBER_METRIC, _TEXT_METRIC = 200, 201


def read(data: bytes) -> Recording:
    tape = Tape(data, "EVF")
    version, summary = tape.take(2)
    if version > NEWEST:
        raise tape.unknown_version(version)
    tape.take(version >= 3)  # settings, in which programs disagree on the bit for question marks
    height, width, mines = tape.number(), tape.number(), tape.number(2)
    window = tape.window(width, height, tape.number())
    mode = mode_numbered(tape.number(2))
    tape.take(2)  # 3BV
    ms = tape.number(4 if version == 4 else 3)
    player, began_us = _about_4(tape, summary) if version == 4 else _about(tape, version)

    cells = range(width * height)
    bits = tape.take((len(cells) + 7) // 8)
    mined = [(at % width, at // width) for at in cells if bits[at // 8] << at % 8 & 0x80]
    if len(mined) != mines:
        raise tape.damaged("mines")
    events = _events_of_4(tape, window) if version == 4 else _events(tape, window)
    won = bool(summary & _COMPLETED) or None  # an unfair win may lack the bit
    rows = tape.rows(window, mined)
    name, played_ms = player.decode(errors="replace"), min(began_us // 1000, MAX_NUMBER) or None
    return Recording(rows, list(events), name, None, won, ms, window.cursor, mode, played_ms)


def _about(tape: Tape, version: int) -> tuple[bytes, int]:
    """The player, and when the game began, in microseconds."""
    _, player, _, _, began, *_ = [tape.until_zero() for _ in range(7 if version < 2 else 8)]
    return player, int(began[:20]) if began.isdigit() else 0


def _about_4(tape: Tape, summary: int) -> tuple[bytes, int]:
    _country, began, _ended = tape.take(2), tape.number(8), tape.take(8)
    texts = [tape.until_zero() for _ in range(6 if summary & _TRANSCODED else 4)]
    tape.take(tape.number(2))  # the device
    return texts[-3], began


def _events(tape: Tape, window: Window) -> Iterator[Event]:
    while (code := tape.number()) not in (0, 255):
        high, low, x, y = struct.unpack(">B3H", tape.take(7))
        cell = window.point_at(at_ms := high << 16 | low, x, y)
        if code in _INPUTS:
            yield Event(at_ms, _INPUTS[code], cell)
        elif code != _MOVE:
            raise tape.damaged("events")


def _events_of_4(tape: Tape, window: Window) -> Iterator[Event]:
    """Times and places are given as changes from the event before."""
    for _metric in range(tape.number(2)):
        tape.until_zero()
    at_ms = x = y = 0
    while code := tape.number():
        at_ms += tape.number(2 if code == _PAUSE else 1)
        if code == _MOVE or code in _INPUTS:
            x, y = (x + tape.number(2)) & 0xFFFF, (y + tape.number(2)) & 0xFFFF
            cell = window.point_at(at_ms, x, y)
            if code != _MOVE:
                yield Event(at_ms, _INPUTS[code], cell)
        elif code in _CELL_STATES:
            tape.take(4)
        elif code in (_NUMBER_METRIC, _TEXT_METRIC):
            tape.take(2)
            tape.take(8) if code == _NUMBER_METRIC else tape.until_zero()
        elif code != _PAUSE and code not in _GAME_STATES:
            raise tape.damaged("events")


def write(recording: Recording, bbbv: int, has_no_flags: bool) -> bytes:
    """The bits for an official game and a fair one stay off, and there is no checksum."""
    rows, events, ms = recording.rows, recording.events, recording.ms or 0
    if ms > _MOST_MS:
        raise FormatError(say("error.replay.too-long-to-write"))
    bits = "".join(rows).replace("*", "1").replace(".", "0")
    summary = _COMPLETED * bool(recording.won) | _NO_FLAGS * has_no_flags
    size = len(rows), len(rows[0]), bits.count("1"), _WRITTEN_PIXELS
    head = (
        _WRITTEN_VERSION,
        summary,
        _NO_QUESTION_MARKS,
        *size,
        _WRITTEN_MODES[recording.mode],
        bbbv,
    )
    began = recording.played_ms or 0
    texts = (
        "Minesweeper for the web",
        recording.player,
        "",
        "",
        1000 * began,
        1000 * (began + ms),
        "XX",
        "",
    )
    bits += "0" * (-len(bits) % 8)
    parts = [
        struct.pack(">5BHBHH", *head) + ms.to_bytes(3),
        "".join(f"{text!s}\0" for text in texts).encode(),
        int(bits, 2).to_bytes(len(bits) // 8),
    ]
    codes = {button: code for code, button in BUTTONS.items()}
    for at_ms, button, cell in events:
        x, y = (_WRITTEN_PIXELS * it + _WRITTEN_PIXELS // 2 for it in cell or ())
        parts.append(bytes([codes[button]]) + at_ms.to_bytes(3) + struct.pack(">2H", x, y))
    return b"".join([*parts, bytes([_NO_CHECKSUM])])
