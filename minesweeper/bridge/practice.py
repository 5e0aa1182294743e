"""Where puzzles come from: finished games, or else the dealer."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..coach.diagrams import board_in, diagram_of, survey_on
from ..coach.lessons import LESSONS
from ..coach.puzzles import PRACTISED, deal_puzzle, practised_as
from ..coach.tasks import Goal, Task
from ..errors import FormatError, MinesweeperError
from ..ledger.learning import Learning
from ..ledger.rows import Puzzle, Source
from ..ledger.schedule import next_technique
from ..messages import say
from ..solver.proofs import Technique
from ..solver.prover import Prover
from .entries import rows_in
from .learn_view import Exercise, LearnView, prompt_of, view_of


class Occasion(NamedTuple):
    """What the choice of a puzzle depends on, beside the player's learning."""

    puzzles: list[str]  # the rows of those that wait, latest first
    now_ms: int
    seed: int


def next_puzzle(technique: Technique | None, learning: Learning, occasion: Occasion) -> LearnView:
    """The latest puzzle that waits, which the player will remember best, or else a new one."""
    mixed = technique is None
    for row in rows_in(occasion.puzzles):
        own = row.body
        if (
            isinstance(own, Puzzle)
            and technique in (None, own.technique)
            and simplest_on(own.diagram)
        ):
            exercise = Exercise(
                Task(Goal.CERTAIN, own.diagram), own.technique, mixed=mixed, own=own
            )
            whose = "you" if row.source is Source.OWN else "named" if own.player else "unknown"
            return view_of(
                exercise, say("learn.own-puzzle", who=whose, name=own.player), prompt_of(exercise)
            )
    taught = {LESSONS[name].technique for name in learning.lessons if name in LESSONS}
    skills = [learning.skill(each) for each in PRACTISED]
    technique = technique or next_technique(skills, taught, occasion.now_ms, Random(occasion.seed))
    if technique not in PRACTISED:
        raise FormatError(say("error.no-lesson"))
    task = Task(Goal.CERTAIN, diagram_of(deal_puzzle(technique, occasion.seed)))
    exercise = Exercise(task, technique, mixed=mixed)
    return view_of(exercise, prompt_of(exercise))


def simplest_on(diagram: str) -> Technique | None:
    """None for a damaged puzzle."""
    with suppress(MinesweeperError):
        if proof := Prover(survey_on(board_in(diagram))).simplest_step():
            return practised_as(proof.technique)
    return None
