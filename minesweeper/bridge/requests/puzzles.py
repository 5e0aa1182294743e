"""The puzzles mode: the ladder, the day's five, runs, practice, and a host page's position."""

from typing import NamedTuple

from ...coach.tasks import Goal, Outcome, Task, task_for
from ...core.position import Position
from ...errors import FormatError
from ...ledger.games import has_begun_by
from ...ledger.learning import RUNS
from ...ledger.merging import Copy
from ...ledger.rows import SeriesKind, Source
from ...ledger.summary import Summary
from ...messages import say
from .. import puzzle_stock
from ..entries import batch_of
from ..puzzle_stock import Order
from ..puzzle_view import PuzzleView, view_of
from ..series import (
    Posed,
    Series,
    Wish,
    begun,
    five_of,
    next_order,
    posed_for,
    upcoming,
    waiting_among,
    with_answer,
)
from ..task_view import TaskPress, TaskView, answered, hinted, posed

__all__ = ["end", "first", "hint", "look_back", "onward", "prepare", "press", "resume", "start"]

# A series before its first puzzle, which is as if one had just been answered.
_NONE_YET = Posed(Task(Goal.CERTAIN, ""), is_answered=True)


class Upcoming(NamedTuple):
    orders: list[Order]


class Prepared(NamedTuple):
    is_ready: bool


def first(wish: Wish, summary: str | None, now_ms: int) -> Upcoming:
    """What `start` would have to deal, so that the page can have it prepared."""
    counted = Summary.loads(summary)
    return Upcoming(upcoming(begun(wish, counted, _NONE_YET), counted, now_ms))


def prepare(order: Order) -> Prepared:
    return Prepared(puzzle_stock.prepare(order))


def start(wish: Wish, summary: str | None, waiting: list[str], now_ms: int) -> PuzzleView:
    """`waiting` has the rows of the puzzles that wait for practice, latest first."""
    if wish.kind is SeriesKind.GIVEN:
        raise FormatError(say("error.no-lesson"))
    if wish.kind is SeriesKind.FIVE and not has_begun_by(wish.day or "", now_ms):
        raise FormatError(say("error.five-early"))
    return onward(begun(wish, Summary.loads(summary), _NONE_YET), summary, waiting, now_ms)


def onward(series: Series, summary: str | None, waiting: list[str], now_ms: int) -> PuzzleView:
    counted, wish = Summary.loads(summary), series.wish
    # Misses alternate with new puzzles, so that a bad game does not fill the whole practice.
    is_their_turn = wish.kind is SeriesKind.PRACTICE and not series.puzzle.waited
    if found := is_their_turn and waiting_among(waiting, wish.technique):
        puzzle, source = found
        is_own = source is Source.OWN and wish.player is None
        who = "you" if is_own else "named" if puzzle.player else "unknown"
        note = say("learn.own-puzzle", who="run" if puzzle.from_run else who, name=puzzle.player)
        series = series._replace(puzzle=Posed(Task(Goal.CERTAIN, puzzle.diagram), waited=puzzle))
        return view_of(series, posed(series.puzzle.task, note), counted, now_ms)
    if not (order := next_order(series, counted, now_ms)):
        return end(series, summary, now_ms)
    series = series._replace(puzzle=posed_for(order))
    return view_of(series, posed(series.puzzle.task), counted, now_ms)


def press(series: Series, press: TaskPress, summary: str | None, now_ms: int) -> PuzzleView:
    _, shown = answered(series.puzzle.task, press)
    is_right = {Outcome.SOLVED: True, Outcome.WRONG: False}.get(shown.outcome)
    if is_right is None:
        return view_of(series, shown, Summary.loads(summary), now_ms)
    if series.wish.kind in RUNS:  # it goes straight on, and the reasons wait until the end
        words = say("puzzles.verdict", right="yes" if is_right else "no")
        shown = TaskView(shown.board, (words,), shown.outcome, takes_moves=False)
    elif series.wish.kind is SeriesKind.GIVEN:
        shown = shown._replace(explanation_waits=False)
    return _counted(series, is_right, shown, summary, now_ms)


def hint(series: Series, summary: str | None, now_ms: int) -> PuzzleView:
    """The way to the answer. Before any answer, it counts as a miss."""
    return _counted(series, False, hinted(series.puzzle.task), summary, now_ms)


def end(series: Series, summary: str | None, now_ms: int) -> PuzzleView:
    """The result of the five or of a run, which the clock may have ended."""
    if series.puzzle is _NONE_YET:  # the five were done before
        series = series._replace(puzzle=posed_for(five_of(series.wish)[0]))
    shown = posed(series.puzzle.task)._replace(words=(), takes_moves=False)
    return view_of(series._replace(has_ended=True), shown, Summary.loads(summary), now_ms)


def look_back(series: Series, place: int, summary: str | None, now_ms: int) -> PuzzleView:
    """The proof for one of the five, or for one of a run's misses, once the series has ended."""
    orders = five_of(series.wish) if series.wish.kind is SeriesKind.FIVE else []
    if not (series.has_ended and place < len(orders or series.misses)):
        raise FormatError(say("error.not-ended"))
    task = posed_for(orders[place]).task if orders else Task(Goal.CERTAIN, series.misses[place])
    shown = hinted(task)._replace(takes_moves=False)
    return view_of(series, shown, Summary.loads(summary), now_ms)


def resume(series: Series, clock_ms: int, summary: str | None, now_ms: int) -> PuzzleView:
    """After a reload. Only a run goes on from an answered puzzle by itself."""
    if series.has_ended:
        view = end(series, summary, now_ms)
    elif series.puzzle.is_answered and series.wish.kind in RUNS:
        view = onward(series, summary, [], now_ms)
    else:
        view = view_of(series, posed(series.puzzle.task), Summary.loads(summary), now_ms)
    return view._replace(clock_ms=clock_ms)


def given(position: Position) -> PuzzleView | None:
    """A host page's position as a puzzle, if it can be one."""
    if not (task := task_for(position)):
        return None
    series = begun(Wish(SeriesKind.GIVEN, 0, None, None), Summary(), Posed(task))
    return view_of(series, posed(task), Summary(), 0)


def _counted(
    series: Series, is_right: bool, shown: TaskView, summary: str | None, now_ms: int
) -> PuzzleView:
    counted = Summary.loads(summary)
    series, rows = with_answer(series, is_right, counted, now_ms)
    view = view_of(series, shown, counted, now_ms)
    return view._replace(learnt=batch_of(map(Copy, rows))) if rows else view
