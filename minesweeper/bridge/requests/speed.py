"""Where the seconds of a finished game went, its shortest route, and a rival's pace."""

from functools import lru_cache
from typing import NamedTuple

from ... import routes
from ...coach.clicks import Clicks, clicks_of, counted
from ...coach.pauses import longest_pauses, pause_before
from ...coach.savings import largest_saving
from ...coach.timing import Timing, timed_further
from ...core.layout import Layout
from ...formats.replays.recording import Mode
from ...messages import say
from ...rules import scoring
from ...rules.game_state import GameState, Status
from ...rules.pace import pace_of
from ...rules.record import PACE_SCALE, Action, Move, Origin, Setup
from ...solver.proofs import Technique
from ..game_cache import GameRef, finished_game, unpacked
from ..game_view import Ghost, ghost_of
from ..remarks import Highlight, Remark, Role, place_of
from ..sliced_search import SlicedSearch
from .replay import ReplayStart, replay_of

__all__ = ["pace", "report", "route", "seconds", "watch_route"]

_MOST_POINTS = 300
_STALLS_MARKED = 3
_ROUTE_MOVE_MS = 400


class Moment(NamedTuple):
    """The board on which the player thought until `ms`, and then made move number `step`."""

    step: int
    ms: int
    solved: float  # the share of the 3BV


class Stall(NamedTuple):
    step: int
    ms: int  # that it lasted


class ShownSaving(NamedTuple):
    step: int
    remark: Remark
    has_proof: bool


class SpeedReport(NamedTuple):
    figures: scoring.Figures
    clicks: Clicks
    has_no_flags: bool
    estimate_ms: int | None  # of a loss: the time that its pace would have given
    curve: list[Moment]
    stalls: list[Stall]
    ghost_ms: int | None
    ghost_curve: list[float]  # at even steps of that time
    saving: ShownSaving | None
    has_route: bool


class Routed(NamedTuple):
    clicks: Clicks | None  # None until it is found


class Spent(NamedTuple):
    technique: Technique
    moves: int
    ms: int


class Seconds(NamedTuple):
    next: Timing | None
    spent: list[Spent]


def report(game: GameRef) -> SpeedReport:
    state = finished_game(game)
    figures, ghost = scoring.figures_of(state), state.setup.ghost
    is_estimated = state.status is Status.LOST and figures.solved and figures.ms
    stalls = longest_pauses(state, _STALLS_MARKED)
    return SpeedReport(
        figures,
        clicks_of(state),
        scoring.has_no_flags(state),
        figures.ms * figures.bbbv // figures.solved if is_estimated else None,
        _curve(state, stalls),
        [Stall(step, pause_before(state, step)) for step in stalls],
        ghost.ms if ghost else None,
        [share / PACE_SCALE for share in ghost.solved] if ghost else [],
        _saving(state),
        state.setup.head_start is None,
    )


def seconds(game: GameRef, timing: Timing | None) -> Seconds:
    """The time before the moves that needed each technique, a slice at a time."""
    state = finished_game(game)
    if not (timing := timed_further(state, timing)).is_whole(state):
        return Seconds(timing, [])
    gaps = timing.by_technique().items()
    return Seconds(None, [Spent(technique, len(ms), sum(ms)) for technique, ms in gaps])


def route(game: GameRef) -> Routed:
    """One slice of the search."""
    found = _search_on(_layout_of(game)).advance()
    return Routed(counted(action for action, _ in found) if found else None)


def watch_route(game: GameRef) -> ReplayStart:
    layout = Layout(_layout_of(game).rows)
    state = GameState(Setup(Origin.IMPORTED, layout=layout, mode=Mode.KNOWN))
    for number, (action, cell) in enumerate(_search_on(layout).finish()):
        state.make(Move(number * _ROUTE_MOVE_MS, Action(action), cell))
    return replay_of(state, own=False)._replace(title=(say("speed.route-note"),), is_route=True)


def pace(record: str | None) -> Ghost:
    """Of a game in the history."""
    return ghost_of(pace_of(unpacked(record)))


def _curve(state: GameState, stalls: list[int]) -> list[Moment]:
    total, bbbv = len(state.moves), scoring.to_solve(state)
    steps = {*range(0, total, total // _MOST_POINTS + 1), *stalls, total}
    return [
        Moment(step, state.clock_at(state.moves[min(step, total - 1)].at_ms), solved / bbbv)
        for step, solved in ((step, scoring.solved(state, step)) for step in sorted(steps))
    ]


def _saving(state: GameState) -> ShownSaving | None:
    if not (saving := largest_saving(state)):
        return None
    grid = state.board.grid
    cells, numbers = list(grid.cells(saving.cells)), grid.cells(saving.number)
    marks = [Highlight(cell, Role.CLUE) for cell in numbers]
    marks += [Highlight(cell, Role.TARGET) for cell in cells]
    spoken = (saving.words, *map(place_of, cells))
    remark = Remark((saving.words,), marks, spoken, cells[0] if cells else None)
    return ShownSaving(saving.step, remark, saving.is_a_pause)


def _layout_of(game: GameRef) -> Layout:
    layout = finished_game(game).setup.layout
    assert layout is not None, "the game has ended"
    return layout


@lru_cache(maxsize=2)
def _search_on(layout: Layout) -> SlicedSearch[routes.Route]:
    return SlicedSearch(routes.search(layout))
