"""The row of a game, made from its state."""

from ..core.settings import CUSTOM
from ..formats import fragments
from ..rules import scoring
from ..rules.game_state import GameState, Status
from ..rules.record import Origin, Setup
from ..rules.sources import day_number
from .merging import Copy
from .rows import Ending, GameResult, Row
from .totals import CONTINUED, DAILY, Style

# Tournaments still play Beginner on 8 × 8.
_TOURNAMENT_LEVELS = {
    (8, 8, 10): "beginner",
    (9, 9, 10): "beginner",
    (16, 16, 40): "intermediate",
    (30, 16, 99): "expert",
}
_EARLIEST_ZONE_MS = 14 * 3_600_000  # a date begins there this long before it does in Greenwich
_DAY_MS = 86_400_000
_EPOCH_DAY = day_number("1970-01-01")


def row_of(state: GameState, at: int) -> Row:
    first, identity = state.as_it_first_ended(), state.setup.identity
    assert identity is not None, "a game that is played in the page has one"
    game = GameResult(
        level_of(state.setup),
        style_of(first),
        state.setup.day,
        Ending(first.status) if first.over else Ending.NONE,
        first.elapsed_ms,
        scoring.solved(first),
        scoring.clicks(first),
        progress=len(state.moves),
        won_after_undo=state.endings > 1 and state.status is Status.WON,
    )
    return Row(identity.id, game, at)


def copy_of(state: GameState, at: int) -> Copy:
    return Copy(row_of(state, at), fragments.pack(state.dumps()))


def has_row(state: GameState) -> bool:
    """A game has one from its end, and the try at a daily that counts from its first reveal."""
    is_a_try = state.setup.origin is Origin.DAILY and not is_early(state.setup)
    return state.over or (is_a_try and state.has_begun and not state.endings)


def level_of(setup: Setup) -> str:
    if setup.player is not None:
        return _TOURNAMENT_LEVELS.get(setup.size, CUSTOM)
    return DAILY if setup.day else CONTINUED if setup.head_start else setup.level


def style_of(state: GameState) -> Style:
    setup = state.setup
    if setup.day and setup.origin is Origin.RETRIED:
        return Style.REPEAT
    if is_early(setup):
        return Style.EARLY
    return Style.HELPED if state.helped else unhelped_style_of(setup)


def unhelped_style_of(setup: Setup) -> Style:
    if setup.player is not None:
        return Style.KNOWN if setup.mode else Style.PLAIN
    if setup.origin is not Origin.FRESH:
        return Style.KNOWN
    if setup.logic == "basic":
        return Style.BASIC
    return Style.NO_GUESS if setup.no_guess else Style.PLAIN


def is_early(setup: Setup) -> bool:
    """Whether this daily was set up before its date."""
    return bool(setup.day and setup.identity and not has_begun_by(setup.day, setup.identity.date))


def has_begun_by(day: str, now_ms: int) -> bool:
    """Whether this date has begun anywhere on Earth."""
    return now_ms >= (day_number(day) - _EPOCH_DAY) * _DAY_MS - _EARLIEST_ZONE_MS
