"""MVF, from Minesweeper Clone. An event is the state of the mouse, since 0.97 in shuffled bits."""

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt

from ..mbf import expected_length
from .recording import Event, Input, Mode, Recording, Tape, Window

SIGNATURE = b"\x11Minesweeper Clone"

_YEAR_AT = 27  # its last digit
_HEADERS_AT = {b"5": 74, b"6": 71, b"7": 71}
_MODES = {3: Mode.KNOWN, 4: Mode.CHEAT}
_LEFT, _MIDDLE, _RIGHT = 4, 2, 1
# In the order in which their changes are played.
_BUTTONS = [
    (_LEFT, Input.LEFT_DOWN, Input.LEFT_UP),
    (_RIGHT, Input.RIGHT_DOWN, Input.RIGHT_UP),
    (_MIDDLE, Input.MIDDLE_DOWN, Input.MIDDLE_UP),
]
_EARLY_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_EARLY_NAME_BYTES = 100
_MOST_MOVES = 5000  # of the mouse, which are slow to unshuffle

Mouse = tuple[int, int, int, int]  # the time, the buttons that are down, x and y


def is_early(data: bytes) -> bool:
    """Before 0.97 a file begins as MBF, and goes on with the first press, at time 0."""
    return data[:2] in _EARLY_SIZES and data[expected_length(data) + 2 :].startswith(b"\0\0\1")


def read(data: bytes) -> Recording:
    tape = Tape(data, "MVF")
    if not data.startswith(SIGNATURE):
        return _read_early(tape)
    year = tape.take(_YEAR_AT + 1)[-1:]
    if year not in _HEADERS_AT:
        raise tape.unknown_version("?")
    tape.at, is_097 = _HEADERS_AT[year], year == b"5"
    tape.take(8)  # date and level
    mode = _MODES.get(tape.number())
    tape.take(3)  # a time that may count from before the first reveal
    bbbv, solved, *_clicks = [tape.number(2) for _ in range(5)] if is_097 else [0, None]
    question_marks = bool(tape.number())
    window = tape.window(*tape.take(2))
    rows = tape.rows(window, ((x - 1, y - 1) for x, y in tape.pairs(tape.number(2))))
    name = tape.take(tape.number())
    states = _unshuffled(tape, 5 if is_097 else 6)
    events = _events(map(_mouse_of_097 if is_097 else _mouse_of_2006, states), window)
    won = bbbv == solved or None
    return Recording(rows, list(events), name, question_marks, won, None, window.cursor, mode)


def _read_early(tape: Tape) -> Recording:
    """After the events come the time, from 0.76 on a name, and a checksum of digits or of bytes."""
    window = tape.window(*tape.take(2))
    rows = tape.rows(window, tape.pairs(tape.number(2)))
    question_marks, _ = tape.take(2)
    body = tape.data[tape.at :]
    body = body[:-10] if body[-10:].isdigit() else body[:-22]
    name = body[-_EARLY_NAME_BYTES:] if body.endswith(b"   ") else b""
    body = body.removesuffix(name)
    end_ms = int.from_bytes(body[-3:-1]) * 1000 + int.from_bytes(body[-1:]) * 10

    mice: list[Mouse] = []
    for seconds, hundredths, buttons, x, y in struct.iter_unpack(">3B2Hx", body[: len(body) & ~7]):
        at_ms = seconds * 1000 + hundredths * 10
        if at_ms > end_ms or (mice and at_ms < mice[-1][0]):
            break
        # The bits of left and right are the other way round.
        mice.append((at_ms, (buttons & 1) << 2 | buttons & 2 | buttons >> 2 & 1, x, y))
    if not mice:
        raise tape.cut_short()
    mice.append((mice[-1][0], 0, *mice[-1][2:]))  # the last release is not recorded
    events = list(_events(mice, window))
    return Recording(rows, events, name, bool(question_marks), None, None, window.cursor)


def _unshuffled(tape: Tape, size: int) -> Iterator[int]:
    """The bits of each event of `size` bytes in which a button changes, and of some others."""
    places = _shuffle(tape.number(2), size)
    data = tape.take(tape.number(3) * size)
    any_button = sum(1 << place for place in places[: len(_BUTTONS)])
    before, stride = 0, size * (len(data) // size // _MOST_MOVES + 1)
    for at in range(0, len(data), size):
        shuffled = int.from_bytes(data[at : at + size], "little")
        if (shuffled ^ before) & any_button or at % stride == 0:
            yield sum((shuffled >> place & 1) << bit for bit, place in enumerate(places))
        before = shuffled


def _shuffle(key: int, size: int) -> list[int]:
    """Where each bit is kept: the places of digits that come from the key, sorted by digit."""
    first, second = sqrt(key), sqrt(key + 1000)
    third, fourth = sqrt(first + 1000), sqrt(second + 1000)
    waves = [cos(third + 1000), sin(sqrt(second)), cos(third), sin(sqrt(first) + 1000)]
    waves += [cos(fourth), sin(fourth)]
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[:8] for wave in waves[:size])
    return sorted(range(len(digits)), key=digits.__getitem__)


def _mouse_of_097(bits: int) -> Mouse:
    at_ms = (bits >> 28 & 1023) * 1000 + (bits >> 21 & 127) * 10
    return at_ms, bits & 7, bits >> 12 & 511, bits >> 3 & 511


def _mouse_of_2006(bits: int) -> Mouse:
    return bits >> 25 & (1 << 22) - 1, bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32


def _events(mice: Iterable[Mouse], window: Window) -> Iterator[Event]:
    before = 0
    for at_ms, down, x, y in mice:
        cell = window.point_at(at_ms, x, y)
        yield from (Event(at_ms, press, cell) for bit, press, _ in _BUTTONS if down & ~before & bit)
        yield from (Event(at_ms, lift, cell) for bit, _, lift in _BUTTONS if before & ~down & bit)
        before = down
