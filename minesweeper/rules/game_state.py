"""The state of a game. Playing and loading share `make`, so every game exercises the record."""

import os
from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from typing import Self

from ..core.grid import Bits, Cell, grid_of
from ..core.layout import Minefield
from ..core.position import Position
from ..dealing import deal
from ..errors import FormatError, MoveError, words_of
from ..formats.replays.recording import Point
from ..messages import say
from ..solver.survey import Survey
from . import record
from .board import Board
from .record import CLICKS, MAX_MOVES, Action, Move, Setup

# Undo lets a short record open one huge area again and again, so this bounds the work of loading.
MAX_UNDONE_CELLS = 250_000


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def status_of(board: Board) -> Status:
    if board.exploded:
        return Status.LOST
    if board.cleared:
        return Status.WON
    return Status.PLAYING if board.revealed else Status.READY


class GameState:
    """The private state behind a `Game`, which the coach, history and bridge use directly."""

    def __init__(self, setup: Setup) -> None:
        width, height, self.mines = setup.size
        field = Minefield.of(setup.layout) if setup.layout else None
        self.setup = setup
        self.moves: list[Move] = []
        # boards[n] is the board after n moves.
        self.boards = [Board(grid_of(width, height), field)]
        self.began_ms: int | None = None  # the time of the first reveal
        self.helped = False
        if field and setup.head_start:
            self.boards = [Board.showing(setup.head_start, field)]
            self.began_ms, self.helped = 0, True
        self.endings = 0  # more than one only when a loss was undone
        # What a tournament file has beyond a record: its date, and where the mouse was when.
        self.played_ms: int | None = None
        self.cursor: list[Point] = []
        self._undo_stack: list[Board] = []
        self._undone_cells = 0

    @classmethod
    def loads(cls, text: str) -> Self:
        return cls.replaying(*record.loads(text))

    @classmethod
    def replaying(cls, setup: Setup, moves: Iterable[Move]) -> Self:
        state = cls(setup)
        for number, move in enumerate(moves, 1):
            try:
                if setup.layout is None and state._opens_the_game(move):
                    raise MoveError(say("error.record.no-layout"))
                state.make(move)
                if number > max(MAX_MOVES, len(state.moves)):
                    raise MoveError(say("error.record.too-long", limit=MAX_MOVES))
                if state.moves[number - 1 :] != [move]:
                    raise MoveError(say("error.record.order"))
            except MoveError as error:
                raise FormatError(
                    say("error.record.at-move", move=number), *words_of(error)
                ) from None
        return state

    def copy(self) -> Self:
        twin = copy(self)
        twin.moves, twin.boards = self.moves.copy(), self.boards.copy()
        twin._undo_stack = self._undo_stack.copy()
        return twin

    def as_it_first_ended(self) -> Self:
        """Without whatever came after a loss was undone."""
        if self.endings <= self.over:
            return self
        step = next(step for step, board in enumerate(self.boards) if board.exploded)
        first = self.copy()
        del first.moves[step:], first.boards[step + 1 :], first._undo_stack[:]
        has_help = any(move.action not in CLICKS for move in first.moves)
        first.endings, first.helped = 1, has_help or self.setup.head_start is not None
        return first

    def dumps(self) -> str:
        return record.dumps(self.setup, self.moves)

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def position(self) -> Position:
        return self.position_on(self.board)

    def position_on(self, board: Board) -> Position:
        return Position(board.seen_rows(), self.mines)

    def start_on(self, board: Board) -> Cell | None:
        """The cell that the player was promised is safe, until it is revealed."""
        start = self.setup.layout and self.setup.layout.start
        return start if start and not board.grid.bit(*start) & board.revealed else None

    def survey_of(self, board: Board) -> Survey:
        """All that the player knows on this board."""
        return Survey(self.position_on(board), promised=self.start_on(board))

    @property
    def status(self) -> Status:
        status = status_of(self.board)
        # Undoing a fatal first reveal covers the board again, but the clock has started.
        return Status.PLAYING if status is Status.READY and self.has_begun else status

    @property
    def has_begun(self) -> bool:
        return self.began_ms is not None

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def is_closed(self) -> bool:
        """Whether it can be replayed: it is over, or a tournament replay that stops early."""
        return self.over or (self.setup.player is not None and self.has_begun)

    @property
    def mines_left(self) -> int:
        return self.mines_left_on(self.board)

    def mines_left_on(self, board: Board) -> int:
        return self.mines - board.flagged.bit_count()

    @property
    def last_ms(self) -> int:
        return self.moves[-1].at_ms if self.moves else 0

    @property
    def elapsed_ms(self) -> int:
        """From the first reveal to the latest move."""
        return self.clock_at(self.last_ms)

    def clock_at(self, at_ms: int) -> int:
        """What the game's clock, which starts at the first reveal, shows at the time of a move."""
        return 0 if self.began_ms is None else max(0, at_ms - self.began_ms)

    @property
    def can_undo(self) -> bool:
        if self.status in (Status.READY, Status.WON) or len(self.moves) >= MAX_MOVES:
            return False
        return bool(self._undo_stack) and self._undone_cells <= MAX_UNDONE_CELLS

    def make(self, move: Move) -> None:
        """Play a move and record it. Idle clicks too, since they count against efficiency."""
        cell = self.board.grid.bit(*move.cell) if move.cell else 0
        if self.over and move.action is not Action.UNDO:
            return
        if len(self.moves) >= MAX_MOVES and not self._counts_past_the_limit(move, cell):
            return
        if move.at_ms < self.last_ms:
            move = move._replace(at_ms=self.last_ms)

        if move.action is Action.UNDO:
            board = self._undo()
        elif self._opens_the_game(move):
            board = self._open(move)
        else:
            board = self._click(move, cell)

        self.moves.append(move)
        self.boards.append(board)
        self.helped |= move.action not in CLICKS
        self.endings += self.over

    def _counts_past_the_limit(self, move: Move, cell: Bits) -> bool:
        """Past the limit, only moves towards the end are played. The board bounds their number."""
        flagging = move.action is Action.FLAG
        if move.action is Action.UNDO or (flagging and cell & self.board.closed):
            raise MoveError(say("error.too-many-moves", limit=MAX_MOVES))
        if move.cell is None:
            return not self.helped
        return bool(cell & self.board.flagged if flagging else targets_of(move, self.board))

    def _opens_the_game(self, move: Move) -> bool:
        return not self.has_begun and bool(targets_of(move, self.board))

    def _open(self, move: Move) -> Board:
        assert move.cell is not None
        covered = self.board._replace(field=self.board.field or self._deal(move.cell))
        board = covered.reveal(covered.grid.bit(*move.cell))
        self.began_ms = move.at_ms
        # A safe first reveal stays: the mines were laid around it, so no other start would be fair.
        self._undo_stack = [covered] if board.exploded else []
        return board

    def _deal(self, start: Cell) -> Minefield:
        settings, seed = self.setup.settings, self.setup.seed
        assert settings is not None, "a setup without a layout has settings"
        layout = deal(settings, start, int.from_bytes(os.urandom(16)) if seed is None else seed)
        self.setup = self.setup._replace(layout=layout)
        return Minefield.of(layout)

    def _click(self, move: Move, cell: Bits) -> Board:
        before = self.board
        if move.action is Action.FLAG and not cell & before.revealed:
            after = before.toggle_flag(cell)
        elif targets := targets_of(move, before):
            after = before.reveal(targets)
        else:
            return before
        self._undo_stack.append(before)
        return after

    def _undo(self) -> Board:
        if not self.can_undo:
            raise MoveError(say("error.no-undo"))
        board = self._undo_stack.pop()
        self._undone_cells += (self.board.revealed ^ board.revealed).bit_count()
        return board


def targets_of(move: Move, board: Board) -> Bits:
    """The cells that a move would reveal directly, before any opening spreads."""
    if move.cell is None or move.action is Action.FLAG:
        return 0
    cell = board.grid.bit(*move.cell)
    return board.chord_targets(cell) if move.action is Action.CHORD else cell & board.closed
