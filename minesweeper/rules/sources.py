"""Boards that are not freshly dealt, and what a player may know of one that is."""

import datetime

from ..core.layout import Layout
from ..core.settings import level_settings
from ..dealing import deal
from ..errors import FormatError, MoveError
from ..formats.documents import is_date
from ..messages import say
from .game_state import GameState, Status, status_of
from .record import Origin, Setup

_DAILY = level_settings("hard", no_guess=True)


def day_number(date: str) -> int:
    if not is_date(date):
        raise FormatError(say("error.date", date=repr(date[:20])))
    return datetime.date.fromisoformat(date).toordinal()


def daily(date: str) -> Setup:
    """The board for a calendar date, given as YYYY-MM-DD."""
    day = day_number(date)
    # Steps of 7 and 5 walk the start cell over the inner 12 × 12, away from the cramped edges.
    start = (2 + day * 7 % 12, 2 + day // 12 * 5 % 12)
    return Setup(Origin.DAILY, _DAILY, layout=deal(_DAILY, start, seed=day), day=date)


def known_layout(state: GameState) -> Layout | None:
    """The layout, if the player may have it: not before a fresh or daily board has ended."""
    if state.setup.origin in (Origin.FRESH, Origin.DAILY) and not state.endings:
        return None
    return state.setup.layout


def continued(state: GameState, step: int) -> Setup:
    """A finished game's mines again, with a head start of its first moves."""
    if not state.is_closed:
        raise MoveError(say("error.not-ended"))
    if step >= len(state.boards) or status_of(state.boards[step]) is not Status.PLAYING:
        raise MoveError(say("error.not-under-way"))
    return retried(state)._replace(head_start=state.position_on(state.boards[step]))


def retried(state: GameState) -> Setup:
    """The same mines again. Before they are laid, that is simply the same setup."""
    origin, settings, seed, layout, *_ = state.setup
    return Setup(
        Origin.RETRIED if layout else origin, settings, seed, layout, ghost=state.setup.ghost
    )


def taken_up(state: GameState) -> GameState:
    """An unfinished game from a file is no longer fresh: its mines or its seed were in sight."""
    if state.setup.layout:
        state.setup = state.setup._replace(origin=Origin.IMPORTED, day=None, player=None, mode=None)
    elif state.setup.seed is not None:
        state.setup = state.setup._replace(origin=Origin.SEEDED)
    return state


def is_fair_race(state: GameState) -> bool:
    """Whether its time can stand against another's: it had no help, and was no second try."""
    return not state.helped and state.setup.origin is not Origin.RETRIED
