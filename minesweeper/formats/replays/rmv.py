"""RMV, versions 1 and 2, from Viennasweeper. It also records what each cell showed."""

from .recording import BUTTONS, Event, Input, Recording, Tape, Window, mode_numbered

_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # in the window, for each version
_TIMESTAMP, _MOVE, _SHORT_MOVE = 0, 1, 28
_PRESSED = (9, 10)
_SHOWN = {
    11: Input.SHOWN_COVERED,
    12: Input.SHOWN_COVERED,  # with a question mark
    13: Input.SHOWN_FLAG,
    **dict.fromkeys([14, *range(18, 28)], Input.SHOWN_OPEN),
}
_ENDS = {15: False, 16: True, 17: False}  # whether the game was won


def read(data: bytes) -> Recording:
    tape = Tape(data, "RMV")
    tape.take(4)
    version = tape.number(2)
    if version not in _BOARD_CORNER:
        raise tape.unknown_version(version)
    tape.take(4 if version == 1 else 6)  # the program, and the size of the file
    sizes = [tape.number(2) for _ in range(6)]
    tape.take(6)  # the sizes of the events and of the checksum
    if version == 1:
        result, program, *parts = sizes
    else:
        result, (program, *parts) = 0, sizes
    tape.take(result + program)
    player, board, early_flags, properties, *_ = [Tape(tape.take(size), "RMV") for size in parts]

    question_marks, _no_flags, mode_number, _level = properties.take(4)
    mode = mode_numbered(mode_number)
    dealt_ms = 1000 * board.number(4)
    width, height = board.take(2)
    window = tape.window(width, height, 16 if version == 1 else properties.take(3)[-1])
    rows = tape.rows(window, board.pairs(board.number(2)))
    flags = early_flags.pairs(early_flags.number(2)) if early_flags.data else []
    name = player.take(player.number()) if player.number(2) else b""

    events = [Event(0, Input.SHOWN_FLAG, _on_the_board(tape, window, *cell)) for cell in flags]
    events.append(Event(0, Input.LEFT_DOWN, None))  # its press is not recorded
    won = _add_events(tape, window, version, events)
    is_utf_8 = version == 2 or properties.data[4:5] == b"\1"
    player_name = name.decode(errors="replace") if is_utf_8 else name
    marks, ms = bool(question_marks), tape.number(3)
    return Recording(
        rows, events, player_name, marks, won, ms, window.cursor, mode, dealt_ms or None
    )


def _add_events(tape: Tape, window: Window, version: int, events: list[Event]) -> bool:
    """Says whether they end in a win."""
    left, top = _BOARD_CORNER[version]
    at_ms = now_ms = x = y = 0  # `at_ms` is the time of the last button
    while (code := tape.number()) not in _ENDS:
        if code == _MOVE or code in BUTTONS:
            now_ms, _held = tape.number(3), tape.number()
            x, y = tape.number(2, signed=True) - left, tape.number(2, signed=True) - top
            cell = window.point_at(now_ms, x, y)
            if code != _MOVE:
                events.append(Event(at_ms := now_ms, BUTTONS[code], cell))
        elif (code, version) == (_SHORT_MOVE, 2):
            later, shift = tape.take(2)  # four signed bits for each of x and y
            now_ms, x, y = now_ms + later, x + (shift >> 4 ^ 8) - 8, y + (shift & 15 ^ 8) - 8
            window.point_at(now_ms, x, y)
        elif code in _SHOWN:
            events.append(Event(at_ms, _SHOWN[code], _on_the_board(tape, window, *tape.take(2))))
        elif code in _PRESSED:
            tape.take(2)
        elif (code, version) == (_TIMESTAMP, 1):
            tape.take(4)
        else:
            raise tape.damaged("events")
    return _ENDS[code]


def _on_the_board(tape: Tape, window: Window, x: int, y: int) -> tuple[int, int]:
    if x >= window.width or y >= window.height:
        raise tape.damaged("events")
    return x, y
