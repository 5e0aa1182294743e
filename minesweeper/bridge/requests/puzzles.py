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
from .. import puzzle_cache
from ..entries import batch_of
from ..puzzle_cache import PuzzleSpec
from ..puzzle_view import PuzzleView, view_of
from ..series import (
    CurrentPuzzle,
    Series,
    SeriesOptions,
    begun,
    five_of,
    next_spec,
    puzzle_for,
    upcoming,
    waiting_among,
    with_answer,
)
from ..task_view import TaskPress, TaskView, answered, hinted, posed

__all__ = ["end", "first", "hint", "look_back", "onward", "prepare", "press", "resume", "start"]

# A series before its first puzzle, which is as if one had just been answered.
_NONE_YET = CurrentPuzzle(Task(Goal.CERTAIN, ""), is_answered=True)


class Upcoming(NamedTuple):
    specs: list[PuzzleSpec]


class Prepared(NamedTuple):
    is_ready: bool


def first(options: SeriesOptions, summary: str | None, now_ms: int) -> Upcoming:
    """What `start` would have to deal, so that the page can have it prepared."""
    counted = Summary.loads(summary)
    return Upcoming(upcoming(begun(options, counted, _NONE_YET), counted, now_ms))


def prepare(spec: PuzzleSpec) -> Prepared:
    return Prepared(puzzle_cache.prepare(spec))


def start(
    options: SeriesOptions, summary: str | None, waiting: list[str], now_ms: int
) -> PuzzleView:
    """`waiting` has the rows of the puzzles that wait for practice, latest first."""
    if options.kind is SeriesKind.GIVEN:
        raise FormatError(say("error.no-lesson"))
    if options.kind is SeriesKind.FIVE and not has_begun_by(options.day or "", now_ms):
        raise FormatError(say("error.five-early"))
    return onward(begun(options, Summary.loads(summary), _NONE_YET), summary, waiting, now_ms)


def onward(series: Series, summary: str | None, waiting: list[str], now_ms: int) -> PuzzleView:
    counted, options = Summary.loads(summary), series.options
    # Misses alternate with new puzzles, so that a bad game does not fill the whole practice.
    is_their_turn = options.kind is SeriesKind.PRACTICE and not series.puzzle.from_miss
    if found := is_their_turn and waiting_among(waiting, options.technique):
        puzzle, source = found
        is_own = source is Source.OWN and options.player is None
        who = "you" if is_own else "named" if puzzle.player else "unknown"
        note = say("learn.own-puzzle", who="run" if puzzle.from_run else who, name=puzzle.player)
        series = series._replace(
            puzzle=CurrentPuzzle(Task(Goal.CERTAIN, puzzle.diagram), from_miss=puzzle)
        )
        return view_of(series, posed(series.puzzle.task, note), counted, now_ms)
    if not (spec := next_spec(series, counted, now_ms)):
        return end(series, summary, now_ms)
    series = series._replace(puzzle=puzzle_for(spec))
    return view_of(series, posed(series.puzzle.task), counted, now_ms)


def press(series: Series, press: TaskPress, summary: str | None, now_ms: int) -> PuzzleView:
    _, shown = answered(series.puzzle.task, press)
    is_right = {Outcome.SOLVED: True, Outcome.WRONG: False}.get(shown.outcome)
    if is_right is None:
        return view_of(series, shown, Summary.loads(summary), now_ms)
    if series.options.kind in RUNS:  # it goes straight on, and the reasons wait until the end
        words = say("puzzles.verdict", right="yes" if is_right else "no")
        shown = TaskView(shown.board, (words,), shown.outcome, takes_moves=False)
    elif series.options.kind is SeriesKind.GIVEN:
        shown = shown._replace(explanation_waits=False)
    return _counted(series, is_right, shown, summary, now_ms)


def hint(series: Series, summary: str | None, now_ms: int) -> PuzzleView:
    """The way to the answer. Before any answer, it counts as a miss."""
    return _counted(series, False, hinted(series.puzzle.task), summary, now_ms)


def end(series: Series, summary: str | None, now_ms: int) -> PuzzleView:
    """The result of the five or of a run, which the clock may have ended."""
    if series.puzzle == _NONE_YET:  # the five were done before
        series = series._replace(puzzle=puzzle_for(five_of(series.options)[0]))
    shown = posed(series.puzzle.task)._replace(words=(), takes_moves=False)
    return view_of(series._replace(has_ended=True), shown, Summary.loads(summary), now_ms)


def look_back(series: Series, place: int, summary: str | None, now_ms: int) -> PuzzleView:
    """The proof for one of the five, or for one of a run's misses, once the series has ended."""
    specs = five_of(series.options) if series.options.kind is SeriesKind.FIVE else []
    if not (series.has_ended and place < len(specs or series.misses)):
        raise FormatError(say("error.not-ended"))
    task = puzzle_for(specs[place]).task if specs else Task(Goal.CERTAIN, series.misses[place])
    shown = hinted(task)._replace(takes_moves=False)
    return view_of(series, shown, Summary.loads(summary), now_ms)


def resume(series: Series, clock_ms: int, summary: str | None, now_ms: int) -> PuzzleView:
    """After a reload. Only a run goes on from an answered puzzle by itself."""
    if series.has_ended:
        view = end(series, summary, now_ms)
    elif series.puzzle.is_answered and series.options.kind in RUNS:
        view = onward(series, summary, [], now_ms)
    else:
        view = view_of(series, posed(series.puzzle.task), Summary.loads(summary), now_ms)
    return view._replace(clock_ms=clock_ms)


def given(position: Position) -> PuzzleView | None:
    """A host page's position as a puzzle, if it can be one."""
    if not (task := task_for(position)):
        return None
    series = begun(SeriesOptions(SeriesKind.GIVEN, 0, None, None), Summary(), CurrentPuzzle(task))
    return view_of(series, posed(task), Summary(), 0)


def _counted(
    series: Series, is_right: bool, shown: TaskView, summary: str | None, now_ms: int
) -> PuzzleView:
    counted = Summary.loads(summary)
    series, rows = with_answer(series, is_right, counted, now_ms)
    view = view_of(series, shown, counted, now_ms)
    return view._replace(learnt=batch_of(map(Copy, rows))) if rows else view
