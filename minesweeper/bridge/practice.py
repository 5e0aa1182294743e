"""Where puzzles come from: the player's finished games, or else the dealer."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..coach.diagrams import board_in, diagram_of, survey_on
from ..coach.lessons import LESSONS
from ..coach.misses import first_new_move, misses_from
from ..coach.puzzles import PRACTISED, deal_puzzle, practised_as
from ..coach.tasks import Goal, Task
from ..errors import FormatError, MinesweeperError
from ..history.learning import MOST_PUZZLES, Learning, OwnPuzzle, Showing
from ..history.schedule import next_technique
from ..messages import say
from ..solver.proofs import Technique
from ..solver.prover import Prover
from .ledger import Answer, Learnt, Ledger, Stores
from .sheets import Place, Sheet, prompt_of, sheet_of
from .tickets import Ticket, finished_game


class Occasion(NamedTuple):
    """What the choice of a puzzle depends on."""

    stores: Stores
    now_ms: int
    seed: int


class Harvest(NamedTuple):
    """How far a game has been searched for misses. The page hands it back for the next slice."""

    step: int
    found: int


class Collected(NamedTuple):
    learnt: Learnt | None
    next: Harvest | None


def collect(game: Ticket, harvest: Harvest | None) -> Collected:
    """Puzzles from the next few moves of a finished game."""
    course = finished_game(game)
    first, found = harvest or (first_new_move(course), 0)
    misses, step = misses_from(course, first)
    found += len(misses)
    # A tournament replay may be anyone's, so it gives puzzles and says nothing of the player.
    is_own = course.setup.player is None
    slips = [Answer(technique, Showing.SLIP) for technique, _ in misses if is_own]
    puzzles = [OwnPuzzle(technique, diagram) for technique, diagram in misses if diagram]
    learnt = Learnt(None, slips, puzzles, None) if slips or puzzles else None
    is_done = step >= len(course.moves) or found >= MOST_PUZZLES
    return Collected(learnt, None if is_done else Harvest(step, found))


def next_puzzle(technique: Technique | None, occasion: Occasion, may_be_own: bool) -> Sheet:
    learning, mixed = Ledger(occasion.stores).learning, technique is None
    own = _own_puzzle(learning, technique) if may_be_own else None
    if own:
        place = Place(Task(Goal.CERTAIN, own.diagram), own.technique, mixed=mixed, own=own)
        return sheet_of(place, say("learn.own-puzzle"), prompt_of(place))
    taught = {LESSONS[name].technique for name in learning.lessons if name in LESSONS}
    skills = [learning.skill(each) for each in PRACTISED]
    technique = technique or next_technique(skills, taught, occasion.now_ms, Random(occasion.seed))
    if technique not in PRACTISED:
        raise FormatError(say("error.no-lesson"))
    task = Task(Goal.CERTAIN, diagram_of(deal_puzzle(technique, occasion.seed)))
    place = Place(task, technique, mixed=mixed)
    return sheet_of(place, prompt_of(place))


def _own_puzzle(learning: Learning, technique: Technique | None) -> OwnPuzzle | None:
    """The latest puzzle, which the player will remember best. A damaged one is skipped."""
    for puzzle in reversed(learning.puzzles):
        if technique in (None, puzzle.technique) and simplest_on(puzzle.diagram):
            return puzzle
    return None


def simplest_on(diagram: str) -> Technique | None:
    with suppress(MinesweeperError):
        if proof := Prover(survey_on(board_in(diagram))).simplest_step():
            return practised_as(proof.technique)
    return None
