"""Play another program's recording by our rules, and refuse it if that gives another game."""

from ..core.grid import Bits, Cell
from ..core.layout import Layout
from ..errors import FormatError
from ..formats.replays.recording import Event, Input, Recording, name_from
from ..messages import say
from ..rules.board import Board
from ..rules.game_state import GameState, Status
from ..rules.record import MAX_MOVES, Action, Move, Origin, Setup

_MOST_EVENTS = 4 * MAX_MOVES
_MOST_MS_AFTER_THE_END = 2000  # a recording may catch a click that was already on its way
_MOST_MS_ADRIFT = 500  # between the time that a program showed and that of its last click


def state_of(recording: Recording, language: str) -> GameState:
    """`language` is the reader's, for a name whose encoding is not known."""
    if len(recording.events) > _MOST_EVENTS:
        raise FormatError(say("error.record.too-long", limit=MAX_MOVES))
    known = recording.question_marks
    for question_marks in (False, True) if known is None else (known,):
        mouse = _Mouse(Layout.from_rows(recording.rows), question_marks)
        for event in recording.events:
            mouse.follow(event)
        if _agree(mouse, recording):
            _complete_setup(mouse.state, recording, language)
            _set_time(mouse.state, recording.ms)
            mouse.state.cursor, mouse.state.played_ms = recording.cursor, recording.played_ms
            return mouse.state
    raise FormatError(say("error.replay.differs"))


def _agree(mouse: "_Mouse", recording: Recording) -> bool:
    state = mouse.state
    if not state.has_begun:
        raise FormatError(say("error.replay.no-moves"))
    goes_on = state.over and recording.events[-1].at_ms > state.last_ms + _MOST_MS_AFTER_THE_END
    # A program may stop at the first mine of a fatal chord, where our rules reveal the rest too.
    revealed = state.boards[-2 if state.status is Status.LOST else -1].revealed
    return (
        not goes_on
        and recording.won in (None, state.status is Status.WON)
        and not (mouse.shown_open and revealed & ~mouse.shown_open)
    )


def _complete_setup(state: GameState, recording: Recording, language: str) -> None:
    """Those programs keep the first reveal safe, so it must not be judged as a guess."""
    first = next(step for step, board in enumerate(state.boards) if board.revealed | board.exploded)
    layout, is_safe = state.setup.layout, not state.boards[first].exploded
    assert layout is not None
    layout = Layout(layout.rows, state.moves[first - 1].cell if is_safe else None)
    state.setup = state.setup._replace(
        layout=layout, player=name_from(recording.player, language), mode=recording.mode
    )


def _set_time(state: GameState, ms: int | None) -> None:
    """The time that the program showed is the one by which the player knows the game."""
    if ms and state.elapsed_ms and abs(ms - state.elapsed_ms) <= _MOST_MS_ADRIFT:
        end_ms = state.last_ms + ms - state.elapsed_ms
        state.moves = [move._replace(at_ms=min(move.at_ms, end_ms)) for move in state.moves]
        state.moves[-1] = state.moves[-1]._replace(at_ms=end_ms)


class _Mouse:
    """Left up reveals and right down flags. With both down, the first to come up clears around."""

    def __init__(self, layout: Layout, question_marks: bool) -> None:
        self.state = GameState(Setup(Origin.IMPORTED, layout=layout))
        self.shown_open: Bits = 0
        self._has_question_marks = question_marks
        self._questioned: set[Cell] = set()
        self._left = self._right = self._middle = False
        self._is_left_spent = False  # it has cleared around, so it reveals nothing as it comes up
        self._idle_flag: Event | None = None  # a wasted right click, unless the left one follows

    def follow(self, event: Event) -> None:
        match self._plain(event.kind):
            case Input.LEFT_DOWN:
                self._left = True
            case Input.BOTH_DOWN:
                self._left = self._right = True
            case Input.RIGHT_DOWN if not self._right:
                self._right = True
                if not self._left:
                    self._mark(event)
            case Input.MIDDLE_DOWN:
                self._middle = True
            case Input.LEFT_UP if self._left:
                if self._right or not self._is_left_spent:
                    self._make(event, Action.CHORD if self._right else Action.REVEAL)
                self._left = self._is_left_spent = False
            case Input.RIGHT_UP if self._right:
                if self._left:
                    self._make(event, Action.CHORD)
                elif self._idle_flag:
                    self._make(self._idle_flag, Action.FLAG)
                self._right, self._is_left_spent = False, self._left
            case Input.MIDDLE_UP:
                self._middle = False
                self._make(event, Action.CHORD)
            case Input.SHOWN_FLAG | Input.SHOWN_COVERED | Input.SHOWN_OPEN:
                self._match(event)

    def _plain(self, pressed: Input) -> Input:
        match pressed:
            case Input.LEFT:
                return Input.LEFT_UP if self._left else Input.LEFT_DOWN
            case Input.RIGHT:
                return Input.RIGHT_UP if self._right else Input.RIGHT_DOWN
            case Input.MIDDLE:
                return Input.MIDDLE_UP if self._middle else Input.MIDDLE_DOWN
        return pressed

    def _mark(self, event: Event) -> None:
        """A right click. It may turn a flag into a question mark, which counts as covered."""
        board, cell = self._under(event)
        if event.cell is None or cell & board.revealed:
            self._idle_flag = event
        elif event.cell in self._questioned:
            self._questioned.remove(event.cell)
        else:
            if cell & board.flagged and self._has_question_marks:
                self._questioned.add(event.cell)
            self._make(event, Action.FLAG)

    def _match(self, event: Event) -> None:
        """Where the program did more than our rules do, make the moves that come to the same."""
        board, cell = self._under(event)
        is_flag, is_open = event.kind is Input.SHOWN_FLAG, event.kind is Input.SHOWN_OPEN
        if not cell & board.revealed and bool(cell & board.flagged) != is_flag:
            self._make(event, Action.FLAG)
        if is_open:
            self.shown_open |= cell
            if not cell & board.revealed:
                self._make(event, Action.REVEAL)

    def _under(self, event: Event) -> tuple[Board, Bits]:
        board = self.state.board
        return board, board.grid.bit(*event.cell) if event.cell else 0

    def _make(self, event: Event, action: Action) -> None:
        self._idle_flag = None
        if len(self.state.moves) >= MAX_MOVES:
            raise FormatError(say("error.record.too-long", limit=MAX_MOVES))
        if event.cell and (self.state.has_begun or action is not Action.CHORD):
            self.state.make(Move(event.at_ms, action, event.cell))
