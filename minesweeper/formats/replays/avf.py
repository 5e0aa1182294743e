"""AVF, from Minesweeper Arbiter: the board, a summary in brackets, events of 8 bytes, then text."""

import re
import struct

from .recording import Event, Input, Recording, Tape, Window, time_of

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_QUESTION_MARKS_ON = 17
_MOST_PADDING = 64
_SHIFT_LEFT_DOWN = 11
_INPUTS = {
    3: Input.LEFT_DOWN,
    5: Input.LEFT_UP,
    21: Input.LEFT_UP,
    9: Input.RIGHT_DOWN,
    17: Input.RIGHT_UP,
    145: Input.RIGHT_UP,
    33: Input.MIDDLE_DOWN,
    _SHIFT_LEFT_DOWN: Input.MIDDLE_DOWN,
    65: Input.MIDDLE_UP,
    193: Input.MIDDLE_UP,
}

_SUMMARY = re.compile(rb"(.).\[[0-3]\|[^]]{0,200}\]", re.DOTALL)
_TIME = re.compile(rb"T(\d+)[.,](\d\d)\]")  # Arbiter's clock starts at 1
_DATE = re.compile(rb"\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d):(\d\d)")
# An event has its seconds, plus one, in bytes 6 and 2. So zeros there end the list.
_END = rb"..\0...\0."
_CODES = re.escape(bytes([1, *_INPUTS]))
# Not possessive, which Python 3.11.2 gets wrong after a lookahead.
_EVENTS = re.compile(rb"(?=.{6}\0)(?:(?!%b)[%b].{7})*" % (_END, _CODES), re.DOTALL)
_NAME = re.compile(rb"\r([^\r]{0,200})\rMinesweeper Arbiter")


def read(data: bytes) -> Recording:
    tape = Tape(data, "AVF")
    level = tape.take(6)[-1]
    width, height, mines = _LEVELS.get(level) or (
        tape.number() + 1,
        tape.number() + 1,
        tape.number(2),
    )
    window = tape.window(width, height)
    rows = tape.rows(window, ((x - 1, y - 1) for y, x in tape.pairs(mines)))
    summary = _SUMMARY.search(data, tape.at, tape.at + 500)
    if not summary:
        raise tape.damaged("header")
    events = _events(_event_bytes(tape, summary.end()), window)
    name = _NAME.search(data[-500:])
    marks = summary[1][0] == _QUESTION_MARKS_ON
    time = _TIME.search(summary[0])
    ms = max(0, int(time[1]) - 1) * 1000 + int(time[2]) * 10 if time else None
    date = _DATE.search(summary[0])
    played = time_of(*map(int, date.group(3, 2, 1, 4, 5, 6))) if date else None
    player = name[1] if name else b""
    return Recording(rows, events, player, marks, None, ms, window.cursor, played_ms=played)


def _event_bytes(tape: Tape, start: int) -> bytes:
    """Padding of unknown length comes first. The right start gives the longest run of events."""
    runs = (_EVENTS.match(tape.data, start + skipped) for skipped in range(_MOST_PADDING))
    longest = max(filter(None, runs), key=lambda run: run.end() - run.start(), default=None)
    tape.at = longest.end() if longest else start
    if not re.fullmatch(_END, tape.take(8), re.DOTALL) or not longest:
        raise tape.damaged("events")
    return longest[0]


def _events(data: bytes, window: Window) -> list[Event]:
    events = []
    is_shifted = False
    for code, x_high, low, x, hundredths, y_high, high, y in struct.iter_unpack("8B", data):
        at_ms = ((high << 8 | low) - 1) * 1000 + hundredths * 10
        cell = window.point_at(at_ms, x_high << 8 | x, y_high << 8 | y)
        if not (pressed := _INPUTS.get(code)):
            continue
        # With Shift, the left button clears around as the middle one does.
        if pressed is Input.LEFT_UP and is_shifted:
            pressed, is_shifted = Input.MIDDLE_UP, False
        is_shifted |= code == _SHIFT_LEFT_DOWN
        events.append(Event(at_ms, pressed, cell))
    return events
