"""A game as text: its settings, its layout and its timed moves. All else is derived from this."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..core.grid import Cell
from ..core.layout import Layout
from ..core.settings import CUSTOM, Settings, level_of, level_settings
from ..errors import FormatError, SettingsError, words_of
from ..formats import documents, game_id
from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER, is_whole
from ..messages import say

VERSION = 1
MAX_MOVES = 50_000
MAX_SEED = 2**64 - 1


class Action(StrEnum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"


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


class Setup(NamedTuple):
    """All of a record but the moves. It has settings to deal from, a layout, or both."""

    origin: Origin
    settings: Settings | None = None
    seed: int | None = None
    layout: Layout | None = None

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


def setup_to_deal(settings: Settings, seed: int | None) -> Setup:
    if not isinstance(settings, Settings):
        raise SettingsError(f"A game needs Settings, not {type(settings).__name__}.")
    if seed is None:
        return Setup(Origin.FRESH, settings)
    if not (is_whole(seed) and 0 <= seed <= MAX_SEED):
        raise SettingsError(say("error.settings.seed", most=str(MAX_SEED), value=repr(seed)))
    return Setup(Origin.SEEDED, settings, seed)


def dumps(setup: Setup, moves: Sequence[Move]) -> str:
    settings, layout = setup.settings, setup.layout
    return documents.dump(
        "record",
        VERSION,
        origin=setup.origin,
        settings=settings and _dump_settings(settings),
        seed=setup.seed,
        layout=layout and _dump_layout(layout.rows, layout.start),
        moves=moves,
    )


# The page saves the record after every move, and the layout stays the same.
_dump_layout = lru_cache(maxsize=1)(game_id.write)


def _dump_settings(settings: Settings) -> dict[str, object]:
    return {
        "level": level_of(settings),
        "width": settings.width,
        "height": settings.height,
        "mines": settings.mines,
        "no_guess": settings.no_guess,
    }


def loads(text: str) -> tuple[Setup, list[Move]]:
    fields = documents.load(text, "record", VERSION)
    entries = fields.get("moves", list)
    if len(entries) > MAX_MOVES:
        raise FormatError(say("error.record.too-long", limit=MAX_MOVES))
    setup = _load_setup(fields)
    moves = [_load_move(entry, number) for number, entry in enumerate(entries, 1)]
    return setup, moves


def _load_setup(fields: Fields) -> Setup:
    settings = _load_settings(fields.part("settings")) if fields.has("settings") else None
    seed = fields.number("seed", high=MAX_SEED) if fields.has("seed") else None
    layout = None
    if fields.has("layout") or not settings:
        layout = Layout.from_rows(*game_id.read(fields.get("layout", str)))
    setup = Setup(fields.choice("origin", Origin), settings, seed, layout)
    if settings and setup.size != (settings.width, settings.height, settings.mines):
        raise fields.damaged("layout")
    return setup


def _load_settings(fields: Fields) -> Settings:
    level, no_guess = fields.get("level", str), fields.get("no_guess", bool)
    width, height, mines = map(fields.number, ("width", "height", "mines"))
    try:
        settings = Settings(width, height, mines, no_guess)
        named = settings if level == CUSTOM else level_settings(level, no_guess=no_guess)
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
