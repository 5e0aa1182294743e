"""A series of puzzles: which comes next, when it ends, and what an answer adds to the ledger."""

from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import NamedTuple

from ..coach.diagrams import board_in, survey_on, turned
from ..coach.lessons import LESSONS
from ..coach.puzzles import PRACTISED, practised_as
from ..coach.tasks import Goal, Task
from ..dealing.ladder import TOP_RUNG
from ..errors import MinesweeperError
from ..ledger.days import FiveMark
from ..ledger.learning import RUNS, run_name
from ..ledger.rows import Answer, Puzzle, Row, SeriesKind, Source, Try, puzzle_row
from ..ledger.schedule import next_technique
from ..ledger.summary import Summary
from ..rules.sources import day_number
from ..solver.proofs import Technique
from ..solver.prover import Prover
from .entries import rows_in
from .puzzle_cache import PuzzleSpec, dealt

MISSES_IN_A_RUN = 3
_RUNGS_OF_THE_FIVE = (2, 4, 6, 9, 12)


class SeriesOptions(NamedTuple):
    """What the player has asked for. Its seed also names the series in the ledger."""

    kind: SeriesKind
    seed: int
    day: str | None  # of the five
    technique: Technique | None  # of a drill, or of practice, which without one is mixed
    player: str | None = None  # whose archive it is from


class CurrentPuzzle(NamedTuple):
    task: Task
    spec: PuzzleSpec | None = None  # if it was dealt
    from_miss: Puzzle | None = None  # if it is from an earlier miss
    is_answered: bool = False  # only the first answer counts


class Series(NamedTuple):
    """How far a series has come. The page hands it back with each request."""

    options: SeriesOptions
    puzzle: CurrentPuzzle
    solved: int
    misses: list[str]  # of a run, as diagrams
    answers: int
    best_before: int  # of such runs
    has_ended: bool = False


def begun(options: SeriesOptions, summary: Summary, puzzle: CurrentPuzzle) -> Series:
    return Series(options, puzzle, 0, [], 0, best_run(options, summary))


def best_run(options: SeriesOptions, summary: Summary) -> int:
    return summary.learning.best_runs.get(run_name(options.kind, options.technique), 0)


def five_of(options: SeriesOptions) -> list[PuzzleSpec]:
    """The same for everyone on a date."""
    day = day_number(options.day or "")
    return [PuzzleSpec(rung, None, 100 * day + rung) for rung in _RUNGS_OF_THE_FIVE]


def next_spec(series: Series, summary: Summary, now_ms: int) -> PuzzleSpec | None:
    """None if the series is over."""
    options, learning = series.options, summary.learning
    seed = options.seed + series.answers
    if options.kind is SeriesKind.LADDER:
        return PuzzleSpec(learning.rung, None, seed)
    if options.kind is SeriesKind.FIVE:
        marked = zip(five_of(options), summary.days.five_of(options.day or ""), strict=True)
        return next((spec for spec, mark in marked if mark is FiveMark.OPEN), None)
    if options.kind in RUNS:
        goes_on = len(series.misses) < MISSES_IN_A_RUN and not series.has_ended
        rung = None if options.kind is SeriesKind.DRILL else min(series.solved + 1, TOP_RUNG)
        return PuzzleSpec(rung, options.technique, seed) if goes_on else None
    if options.kind is SeriesKind.PRACTICE:
        taught = {LESSONS[name].technique for name in learning.lessons if name in LESSONS}
        skills = list(map(learning.skill, PRACTISED))
        technique = options.technique or next_technique(skills, taught, now_ms, Random(seed))
        return PuzzleSpec(None, technique, seed)
    return None


def upcoming(series: Series, summary: Summary, now_ms: int) -> list[PuzzleSpec]:
    """The puzzles that may come next, for the page to have dealt while the player thinks."""
    if series.puzzle.is_answered:
        futures = [(series, summary)]
    else:
        futures = []
        for is_right in (True, False):
            supposed = Summary(learning=deepcopy(summary.learning), days=deepcopy(summary.days))
            futures.append((with_answer(series, is_right, supposed, now_ms)[0], supposed))
    specs = (next_spec(*future, now_ms) for future in futures)
    return list(dict.fromkeys(filter(None, specs)))


def puzzle_for(spec: PuzzleSpec) -> CurrentPuzzle:
    return CurrentPuzzle(Task(Goal.CERTAIN, dealt(spec)), spec)


def waiting_among(rows: list[str], technique: Technique | None) -> tuple[Puzzle, Source] | None:
    """The latest puzzle that waits, which the player will remember best."""
    for row in rows_in(rows):
        puzzle = row.body
        if not (isinstance(puzzle, Puzzle) and technique in (None, puzzle.technique)):
            continue
        if _simplest_on(puzzle.diagram):
            return puzzle, row.source
    return None


def with_answer(
    series: Series, is_right: bool, summary: Summary, now_ms: int
) -> tuple[Series, list[Row]]:
    """The series after an answer, and the rows of a first one, which `summary` then counts."""
    options, puzzle = series.options, series.puzzle
    if puzzle.is_answered:
        return series, []
    is_kept = options.kind in RUNS and not is_right
    series = series._replace(
        puzzle=puzzle._replace(is_answered=True),
        solved=series.solved + is_right,
        misses=[*series.misses, puzzle.task.diagram] if is_kept else series.misses,
        answers=series.answers + 1,
    )
    rows = [] if options.kind is SeriesKind.GIVEN else _rows_of(series, is_right, summary, now_ms)
    for row in rows:
        summary.add(row)
    return series, rows


def _rows_of(series: Series, is_right: bool, summary: Summary, now_ms: int) -> list[Row]:
    (kind, seed, day, *_), (task, spec, from_miss, _) = series.options, series.puzzle
    technique = _simplest_on(task.diagram) or Technique.ONE_NUMBER
    attempt = Try(technique, Answer.RIGHT if is_right else Answer.WRONG, kind, spec and spec.rung)
    if kind is SeriesKind.FIVE:
        five = five_of(series.options)
        place = five.index(spec) if spec in five else 0
        # Its id is the same in every tab and browser, so the first answer to it stands.
        row = Row(f"try/five/{day}/{place}", attempt._replace(day=day, place=place), now_ms)
        return [row] if summary.days.five_of(day or "")[place] is FiveMark.OPEN else []
    attempt = attempt._replace(place=series.solved) if kind in RUNS else attempt
    rows = [Row(f"try/{kind}/{seed:x}/{series.answers}", attempt, now_ms)]
    if from_miss:
        rows.append(puzzle_row(from_miss, now_ms)._replace(deleted=True))
    if kind in RUNS and not is_right:
        # Turned, so that it is the reasoning that comes back, and not the place of the answer.
        rows.append(puzzle_row(Puzzle(technique, turned(task.diagram), from_run=True), now_ms))
    return rows


def _simplest_on(diagram: str) -> Technique | None:
    """None for a damaged puzzle."""
    with suppress(MinesweeperError):
        if proof := Prover(survey_on(board_in(diagram))).simplest_step():
            return practised_as(proof.technique)
    return None
