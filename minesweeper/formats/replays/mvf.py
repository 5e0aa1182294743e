"""MVF, from Minesweeper Clone 0.97. Each event is the state of the mouse, in 40 shuffled bits."""

from collections.abc import Iterator
from math import cos, sin, sqrt

from .recording import Event, Input, Recording, Tape, Window

_VERSION_AT, _HEADER_AT = 27, 74
_LATER_VERSIONS = {b"6": "2006", b"7": "2007"}
_EVENT_BYTES = 5
# The bit of each button once unshuffled, in the order in which their changes are played.
_BUTTONS = [
    (4, Input.LEFT_DOWN, Input.LEFT_UP),
    (1, Input.RIGHT_DOWN, Input.RIGHT_UP),
    (2, Input.MIDDLE_DOWN, Input.MIDDLE_UP),
]


def read(data: bytes) -> Recording:
    tape = Tape(data, "MVF")
    tape.take(_VERSION_AT)
    if (version := tape.take(1)) != b"5":
        raise tape.unknown_version(_LATER_VERSIONS.get(version, "?"))
    tape.at = _HEADER_AT
    tape.take(12)  # date, level, mode, and a time that may count from before the first reveal
    bbbv, solved = tape.number(2), tape.number(2)
    tape.take(6)  # counts of clicks
    question_marks = bool(tape.number())
    window = tape.window(*tape.take(2))
    rows = tape.rows(window, ((x - 1, y - 1) for x, y in tape.pairs(tape.number(2))))
    name = tape.take(tape.number())
    places = _shuffle(tape.number(2))
    events = _events(tape.take(tape.number(3) * _EVENT_BYTES), places, window)
    return Recording(rows, list(events), name, question_marks, bbbv == solved or None, None)


def _shuffle(key: int) -> list[int]:
    """Where each bit is kept: the places of 40 digits that come from the key, sorted by digit."""
    first, second = sqrt(key), sqrt(key + 1000)
    third = sqrt(first + 1000)
    waves = [
        cos(third + 1000),
        sin(sqrt(second)),
        cos(third),
        sin(sqrt(first) + 1000),
        cos(sqrt(second + 1000)),
    ]
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[:8] for wave in waves)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _events(data: bytes, places: list[int], window: Window) -> Iterator[Event]:
    any_button = sum(1 << place for place in places[: len(_BUTTONS)])
    held = shuffled_before = 0
    for at in range(0, len(data), _EVENT_BYTES):
        shuffled = int.from_bytes(data[at : at + _EVENT_BYTES], "little")
        if not (shuffled ^ shuffled_before) & any_button:
            continue
        state = sum((shuffled >> place & 1) << bit for bit, place in enumerate(places))
        cell = window.cell_under(state >> 12 & 511, state >> 3 & 511)
        at_ms = (state >> 28 & 1023) * 1000 + (state >> 21 & 127) * 10
        yield from (Event(at_ms, down, cell) for bit, down, _ in _BUTTONS if state & ~held & bit)
        yield from (Event(at_ms, up, cell) for bit, _, up in _BUTTONS if held & ~state & bit)
        held, shuffled_before = state, shuffled
