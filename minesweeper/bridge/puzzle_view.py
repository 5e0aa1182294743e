"""A puzzle in its series, as the puzzles mode draws it."""

from typing import Literal, NamedTuple

from ..dealing.ladder import TOP_RUNG
from ..exchange.links import five_link
from ..ledger.days import FiveMark
from ..ledger.learning import RUNS, STEPS_IN_A_RUNG, Learning
from ..ledger.rows import SeriesKind
from ..ledger.summary import Summary
from ..messages import Message, say
from .entries import Batch
from .puzzle_cache import PuzzleSpec
from .series import MISSES_IN_A_RUN, Series, best_run, upcoming
from .task_view import TaskView

_LIMITS_MS = {SeriesKind.TIMED_RUN: 180_000, SeriesKind.DRILL: 60_000}
# Green against black, which everyone can tell apart.
_SQUARES = {FiveMark.RIGHT: "🟩", FiveMark.WRONG: "⬛", FiveMark.OPEN: "⬜"}


class LadderProgress(NamedTuple):
    rung: int
    top: int
    progress: float  # towards the next rung


class SharedFive(NamedTuple):
    squares: str
    link: str


class SeriesEnd(NamedTuple):
    headline: Message
    note: Message
    medal: Message | None  # for what is worth a celebration
    share: SharedFive | None = None


class PuzzleView(NamedTuple):
    """All that there is to draw, to say and to store."""

    mode: Literal["puzzles"]
    series: Series
    title: Message
    task: TaskView
    ladder: LadderProgress | None  # on the ladder
    marks: list[FiveMark]  # a square for each of the five, or for each miss that a run allows
    limit_ms: int | None
    upcoming: list[PuzzleSpec]
    end: SeriesEnd | None
    is_run: bool  # it goes on by itself, and keeps its proofs for the end
    may_hint: bool
    next_button: Literal["next", "result"] | None
    clock_ms: int = 0  # of a run that is taken up again
    learnt: Batch | None = None  # for the ledger


def view_of(series: Series, task: TaskView, summary: Summary, now_ms: int) -> PuzzleView:
    kind, is_answered, marks = (
        series.options.kind,
        series.puzzle.is_answered,
        _marks(series, summary),
    )
    has_next = is_answered and kind not in (*RUNS, SeriesKind.GIVEN)
    is_last = kind is SeriesKind.FIVE and FiveMark.OPEN not in marks
    return PuzzleView(
        "puzzles",
        series,
        _title(series, summary.learning),
        task,
        progress_of(summary.learning) if kind is SeriesKind.LADDER else None,
        marks,
        _LIMITS_MS.get(kind),
        [] if series.has_ended else upcoming(series, summary, now_ms),
        _end(series, summary) if series.has_ended else None,
        is_run=kind in RUNS,
        # The five are the same test for everyone, so there only the answer's proof is on offer.
        may_hint=task.takes_moves
        and kind not in RUNS
        and (is_answered or kind is not SeriesKind.FIVE),
        next_button=("result" if is_last else "next") if has_next else None,
    )


def progress_of(learning: Learning) -> LadderProgress:
    return LadderProgress(
        learning.rung, TOP_RUNG, learning.steps % STEPS_IN_A_RUNG / STEPS_IN_A_RUNG
    )


def _title(series: Series, learning: Learning) -> Message:
    kind, technique = series.options.kind, series.options.technique
    if kind is SeriesKind.PRACTICE:
        return say(f"technique.{technique}" if technique else "learn.mix")
    if kind is SeriesKind.LADDER:
        return say("puzzles.rung", rung=learning.rung)
    if kind in RUNS:
        return say("puzzles.solved", solved=series.solved)
    return say("puzzles.five" if kind is SeriesKind.FIVE else "puzzles.given")


def _marks(series: Series, summary: Summary) -> list[FiveMark]:
    if series.options.kind in RUNS:
        misses = len(series.misses)
        return [FiveMark.WRONG] * misses + [FiveMark.OPEN] * (MISSES_IN_A_RUN - misses)
    day = series.options.day if series.options.kind is SeriesKind.FIVE else None
    return summary.days.five_of(day) if day else []


def _end(series: Series, summary: Summary) -> SeriesEnd:
    if day := series.options.kind is SeriesKind.FIVE and series.options.day:
        marks, days = summary.days.five_of(day), summary.days.run_up_to(day)
        return SeriesEnd(
            say("puzzles.five-done", right=marks.count(FiveMark.RIGHT)),
            say("puzzles.five-note"),
            say("medal.days", days=days) if days > 1 else None,
            SharedFive("".join(map(_SQUARES.__getitem__, marks)), five_link(day)),
        )
    best = max(series.solved, best_run(series.options, summary))
    is_best = series.best_before < series.solved == best
    return SeriesEnd(
        say("puzzles.solved", solved=series.solved),
        say("puzzles.run-note", best=best, misses=len(series.misses)),
        say("medal.best-run") if is_best else None,
    )
