"""EVF, versions 0 to 4, from Metasweeper."""

from collections.abc import Iterator

from .recording import BUTTONS, Event, Input, Recording, Tape, Window, mode_numbered

NEWEST = 4

_COMPLETED, _TRANSCODED = 0x80, 0x08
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
    player = _player_of_4(tape, summary) if version == 4 else _player(tape, version)

    cells = range(width * height)
    bits = tape.take((len(cells) + 7) // 8)
    mined = [(at % width, at // width) for at in cells if bits[at // 8] << at % 8 & 0x80]
    if len(mined) != mines:
        raise tape.damaged("mines")
    events = _events_of_4(tape, window) if version == 4 else _events(tape, window)
    won = bool(summary & _COMPLETED) or None  # an unfair win may lack the bit
    rows = tape.rows(window, mined)
    return Recording(rows, list(events), player.decode(errors="replace"), None, won, ms, mode)


def _player(tape: Tape, version: int) -> bytes:
    _program, player, *_ = [tape.until_zero() for _ in range(7 if version < 2 else 8)]
    return player


def _player_of_4(tape: Tape, summary: int) -> bytes:
    tape.take(18)  # country, and when the game began and ended
    texts = [tape.until_zero() for _ in range(6 if summary & _TRANSCODED else 4)]
    tape.take(tape.number(2))  # the device
    return texts[-3]


def _events(tape: Tape, window: Window) -> Iterator[Event]:
    while (code := tape.number()) not in (0, 255):
        body = tape.take(7)
        if code in _INPUTS:
            cell = window.cell_under(int.from_bytes(body[3:5]), int.from_bytes(body[5:]))
            yield Event(int.from_bytes(body[:3]), _INPUTS[code], cell)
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
            if code != _MOVE:
                yield Event(at_ms, _INPUTS[code], window.cell_under(x, y))
        elif code in _CELL_STATES:
            tape.take(4)
        elif code in (_NUMBER_METRIC, _TEXT_METRIC):
            tape.take(2)
            tape.take(8) if code == _NUMBER_METRIC else tape.until_zero()
        elif code != _PAUSE and code not in _GAME_STATES:
            raise tape.damaged("events")
