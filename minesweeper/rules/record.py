"""A game as text: its settings, its layout and its timed moves. All else is derived from this."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from ..core.grid import Cell
from ..core.layout import Layout, Minefield
from ..core.position import Position
from ..core.settings import CUSTOM, Logic, Settings, level_of, level_settings
from ..errors import FormatError, SettingsError, words_of
from ..formats import documents, game_id
from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER, MAX_SIDE, as_whole, is_whole
from ..formats.replays.recording import Mode
from ..formats.text import plain_name
from ..messages import say
from .board import Board

VERSION = 2
MAX_MOVES = 50_000
# Past MAX_MOVES, each cell may still have its flag lifted and be revealed, and help be noted once.
_MOST_ENTRIES = MAX_MOVES + 2 * MAX_SIDE**2 + 1
MAX_SEED = 2**64 - 1
MAX_ID_CHARS = 40
PACE_MARKS = 61
PACE_SCALE = 1000


class Action(StrEnum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"

    __repr__ = str.__repr__  # programs see these as plain strings


CLICKS = frozenset({Action.REVEAL, Action.FLAG, Action.CHORD})


class Move(NamedTuple):
    at_ms: int
    action: Action
    cell: Cell | None = None  # for clicks only


class Origin(StrEnum):
    """Where a board came from. Nobody can have seen a fresh one before."""

    FRESH = "fresh"
    SEEDED = "seeded"
    DAILY = "daily"
    SHARED = "shared"
    IMPORTED = "imported"
    RETRIED = "retried"


class Identity(NamedTuple):
    """What tells one game from another. The page gives it, since the engine has no clock."""

    id: str
    date: int  # when the game was set up, in milliseconds since 1970


class Pace(NamedTuple):
    """A win's time, and how far it had come at even steps of that, in parts of `PACE_SCALE`."""

    ms: int
    revealed: list[int]  # of the safe cells
    solved: list[int]  # of the 3BV


class Setup(NamedTuple):
    """All of a record but the moves. It has settings to deal from, a layout, or both."""

    origin: Origin
    settings: Settings | None = None
    seed: int | None = None
    layout: Layout | None = None
    head_start: Position | None = None  # what is revealed and flagged before the first move
    identity: Identity | None = None
    day: str | None = None  # of a daily board, as YYYY-MM-DD
    player: str | None = None  # of a tournament replay, and of no other game; it may be empty
    mode: Mode | None = None  # of a tournament replay whose guesses were not left to chance
    ghost: Pace | None = None  # of the game that this one races

    @property
    def size(self) -> tuple[int, int, int]:
        """Width, height and mines."""
        board = self.layout or self.settings
        assert board is not None
        return board.width, board.height, board.mines

    @property
    def level(self) -> str:
        return level_of(self.settings) if self.settings else CUSTOM

    @property
    def no_guess(self) -> bool:
        return self.settings is not None and self.settings.no_guess

    @property
    def logic(self) -> Logic | None:
        return self.settings.logic if self.settings else None


def setup_to_deal(settings: Settings, seed: int | None) -> Setup:
    if not isinstance(settings, Settings):
        raise SettingsError(f"A game needs Settings, not {type(settings).__name__}.")
    if seed is None:
        return Setup(Origin.FRESH, settings)
    seed = as_whole(seed)
    if not (is_whole(seed) and 0 <= seed <= MAX_SEED):
        raise SettingsError(say("error.settings.seed", most=str(MAX_SEED), value=repr(seed)))
    return Setup(Origin.SEEDED, settings, seed)


def dumps(setup: Setup, moves: Sequence[Move]) -> str:
    settings, layout = setup.settings, setup.layout
    optional = {
        **(setup.identity._asdict() if setup.identity else {}),
        "head_start": setup.head_start and setup.head_start.rows,
        "day": setup.day,
        "player": setup.player,
        "mode": setup.mode,
        "ghost": setup.ghost and setup.ghost._asdict(),
    }
    return documents.dump(
        "record",
        VERSION,
        **{name: value for name, value in optional.items() if value is not None},
        origin=setup.origin,
        settings=settings and _dump_settings(settings),
        seed=setup.seed,
        layout=layout and game_id.write(layout.rows, layout.start),
        moves=moves,
    )


def _dump_settings(settings: Settings) -> dict[str, object]:
    return {
        "level": level_of(settings),
        "width": settings.width,
        "height": settings.height,
        "mines": settings.mines,
        "no_guess": settings.no_guess,
        **({"logic": settings.logic} if settings.logic else {}),
    }


def loads(text: str) -> tuple[Setup, list[Move]]:
    fields = documents.load(text, "record", VERSION)
    moves = load_moves(fields.get("moves", list))
    return _load_setup(fields), moves


def load_moves(entries: Sequence[object]) -> list[Move]:
    if len(entries) > _MOST_ENTRIES:
        raise FormatError(say("error.record.too-long", limit=MAX_MOVES))
    return [_load_move(entry, number) for number, entry in enumerate(entries, 1)]


def _load_setup(fields: Fields) -> Setup:
    settings = _load_settings(fields.part("settings")) if fields.has("settings") else None
    seed = fields.number("seed", high=MAX_SEED) if fields.has("seed") else None
    layout = None
    if fields.has("layout") or not settings:
        layout = Layout.from_rows(*game_id.read(fields.get("layout", str)))
    setup = Setup(fields.choice("origin", Origin), settings, seed, layout)
    if settings and setup.size != (settings.width, settings.height, settings.mines):
        raise fields.damaged("layout")
    if fields.has("head_start"):
        setup = setup._replace(head_start=_load_head_start(fields, layout))
    if fields.has("day"):
        setup = setup._replace(day=fields.date("day"))
    if fields.has("player"):
        setup = setup._replace(player=plain_name(fields.get("player", str)))
    if fields.has("mode"):
        setup = setup._replace(mode=fields.choice("mode", Mode))
    if fields.has("ghost"):
        setup = setup._replace(ghost=_load_pace(fields.part("ghost")))
    if fields.has("id"):
        identity = Identity(fields.get("id", str), fields.number("date"))
        if not 0 < len(identity.id) <= MAX_ID_CHARS:
            raise fields.damaged("id")
        setup = setup._replace(identity=identity)
    return setup


def _load_pace(fields: Fields) -> Pace:
    shares = [fields.numbers(name, PACE_MARKS) for name in ("revealed", "solved")]
    if any(len(each) != PACE_MARKS or max(each) > PACE_SCALE for each in shares):
        raise fields.damaged("ghost")
    return Pace(fields.number("ms"), *shares)


def _load_head_start(fields: Fields, layout: Layout | None) -> Position:
    """A position of this layout, in mid-game."""
    with suppress(FormatError):
        if layout:
            position = Position(tuple(fields.get("head_start", list)), layout.mines)
            if (position.width, position.height) == (layout.width, layout.height):
                board = Board.showing(position, Minefield.of(layout))
                if board.revealed and not board.cleared and board.seen_rows() == position.rows:
                    return position
    raise fields.damaged("head_start")


def _load_settings(fields: Fields) -> Settings:
    level, no_guess = fields.get("level", str), fields.get("no_guess", bool)
    width, height, mines = map(fields.number, ("width", "height", "mines"))
    logic: Any = fields.optional("logic", str)  # Settings is the one to judge it
    try:
        settings = Settings(width, height, mines, no_guess, logic)
        named = (
            settings if level == CUSTOM else level_settings(level, no_guess=no_guess, logic=logic)
        )
    except SettingsError as error:
        raise FormatError(say("error.record.damaged"), *words_of(error)) from None
    if named != settings:
        raise fields.damaged("level")
    return named


def _load_move(entry: object, number: int) -> Move:
    cell: Cell | None
    match entry:
        case [int(at_ms), "reveal" | "flag" | "chord" as action, [int(x), int(y)]]:
            cell = (x, y)
        case [int(at_ms), "undo" | "hint" | "odds" as action, None]:
            cell = None
        case _:
            raise FormatError(say("error.record.not-a-move", move=number))
    if not (is_whole(at_ms) and 0 <= at_ms <= MAX_NUMBER):
        raise FormatError(say("error.record.time", move=number))
    return Move(at_ms, Action(action), cell)
