"""The game as programs see it."""

from numbers import Real
from typing import Self

from .coach.report import Review, review_of
from .core.grid import Cell
from .core.layout import Layout
from .core.position import Position
from .core.settings import EASY, Settings
from .errors import FormatError, MoveError, SettingsError
from .exchange import links
from .exchange.evf_export import evf_of
from .exchange.readers import read_anything
from .formats import pictures
from .formats.limits import MAX_NUMBER, as_whole
from .messages import say
from .rules import scoring
from .rules.game_state import GameState
from .rules.record import Action, Move, Origin, Setup, setup_to_deal


class Game:
    """One game of Minesweeper. Cells are `(x, y)`, from 0 at the top left.

    `at_ms` is the caller's clock. Left out, or earlier than the move before, it takes that move's
    time. A move that is legal but does nothing, and any click after the end, is no error.
    """

    def __init__(self, settings: Settings = EASY, seed: int | None = None) -> None:
        self._state = GameState(setup_to_deal(settings, seed))

    @classmethod
    def from_layout(cls, layout: Layout) -> Self:
        """A game on these mines. Its first reveal may hit one."""
        if not isinstance(layout, Layout):
            raise SettingsError(f"from_layout needs a Layout, not {type(layout).__name__}.")
        return cls._around(GameState(Setup(Origin.IMPORTED, layout=layout)))

    @classmethod
    def loads(cls, text: str) -> Self:
        """The game that `dumps` wrote, in this release or an earlier one."""
        return cls._around(GameState.loads(text))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """The game in a record, a link or a tournament replay. A board file gives a new one."""
        content = read_anything(data)
        if isinstance(content, Position):
            raise FormatError(say("error.file.not-a-game"))
        return cls._around(content if isinstance(content, GameState) else GameState(content))

    @classmethod
    def _around(cls, state: GameState) -> Self:
        game = cls()
        game._state = state
        return game

    def dumps(self) -> str:
        """The whole game as text. After the first reveal it tells where the mines are."""
        return self._state.dumps()

    def to_bytes(self, format: str = "record") -> bytes:
        """A file in the format "record" or, once the game has ended, "evf"."""
        if format not in ("record", "evf"):
            raise FormatError(f'A game is written as "record" or "evf", not as {format!r}.')
        return evf_of(self._state) if format == "evf" else self.dumps().encode()

    def link(self, site: str) -> str:
        """The address of this finished game's replay, on the site at that address."""
        if not isinstance(site, str):
            raise FormatError(f"The site must be an address, as text, not {type(site).__name__}.")
        if not self._state.is_closed:
            raise MoveError(say("error.not-ended"))
        return site.strip().partition("#")[0] + links.replay_link(self._state)

    def reveal(self, x: int, y: int, at_ms: float | None = None) -> None:
        self._make(Action.REVEAL, (x, y), at_ms)

    def flag(self, x: int, y: int, at_ms: float | None = None) -> None:
        """Put a flag on a covered cell, or take it off."""
        self._make(Action.FLAG, (x, y), at_ms)

    def chord(self, x: int, y: int, at_ms: float | None = None) -> None:
        """Reveal the other neighbours of a number that has exactly that many flags beside it."""
        self._make(Action.CHORD, (x, y), at_ms)

    def undo(self, at_ms: float | None = None) -> None:
        """Take back the last move that did something, even a fatal one."""
        self._make(Action.UNDO, None, at_ms)

    def _make(self, action: Action, cell: Cell | None, at_ms: float | None) -> None:
        at_ms = 0 if at_ms is None else as_whole(at_ms)
        if not (isinstance(at_ms, int | float | Real) and 0 <= at_ms <= MAX_NUMBER):
            raise MoveError(f"at_ms must be a number from 0 to {MAX_NUMBER}, not {at_ms!r}.")
        self._state.make(Move(int(at_ms), action, cell and (as_whole(cell[0]), as_whole(cell[1]))))

    @property
    def status(self) -> str:
        """One of "ready", "playing", "won" and "lost"."""
        return self._state.status.value

    @property
    def settings(self) -> Settings | None:
        """Of a given board, its size and mines, or None if no board like it can be dealt."""
        setup = self._state.setup
        try:
            return setup.settings or Settings(*setup.size)
        except SettingsError:
            return None

    @property
    def moves(self) -> tuple[Move, ...]:
        """Each with `at_ms`, `action` and `cell`."""
        return tuple(self._state.moves)

    @property
    def position(self) -> Position:
        return self._state.position

    @property
    def layout(self) -> Layout | None:
        """None until the mines are laid."""
        return self._state.setup.layout

    @property
    def mines_left(self) -> int:
        """Mines minus flags, which may be below zero."""
        return self._state.mines_left

    @property
    def seconds(self) -> int:
        """Whole seconds from the first reveal to the latest move."""
        return scoring.seconds(self._state)

    @property
    def elapsed_ms(self) -> int:
        return self._state.elapsed_ms

    @property
    def helped(self) -> bool:
        """Whether an undo, a hint or the odds were used, or the game had a head start."""
        return self._state.helped

    @property
    def score(self) -> int:
        """0 unless the game is won."""
        return scoring.score(self._state)

    def __copy__(self) -> Self:
        """An independent game. `deepcopy` gives one too, far more slowly."""
        game = object.__new__(type(self))
        vars(game).update(vars(self), _state=self._state.copy())
        return game

    def __str__(self) -> str:
        return "\n".join(self._state.board.shown_rows())

    def __repr__(self) -> str:
        return f"<Game {self.status}, {self.mines_left} mines left\n{self}>"

    def _repr_svg_(self) -> str:
        title = f"A game that is {self.status}, with {self.mines_left} mines left"
        return pictures.svg(self._state.board.shown_rows(), title)


def review(game: Game) -> Review:
    """Judge each move so far, on no more than the player could see at the time."""
    if not isinstance(game, Game):
        raise FormatError(f"review needs a Game, not {type(game).__name__}.")
    return review_of(game._state)
