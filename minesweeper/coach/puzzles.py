"""Deal a puzzle: a small position on which a technique is needed, and nothing simpler helps."""

from collections.abc import Iterator
from random import Random

from ..core.grid import grid_of
from ..core.layout import Minefield
from ..core.settings import Logic
from ..dealing.ladder import Demand, cost_of
from ..dealing.plain import below, pick, scatter
from ..dealing.rehearsal import Rehearsal
from ..rules.board import Board
from ..solver.proofs import Technique
from ..solver.prover import Prover
from ..solver.short_proofs import by_pattern, by_two_numbers
from ..solver.survey import Known, Survey
from .diagrams import diagram_of, survey_on

# Cases come up about once in a thousand Expert games: too seldom to deal, or to need practice.
PRACTISED = (
    Technique.ONE_NUMBER,
    Technique.TWO_NUMBERS,
    Technique.PATTERN,
    Technique.CHAIN,
    Technique.MINE_COUNT,
)

WIDTH, _HEIGHT = 8, 6  # eight cells of 40 px fit a screen of 360
_FEWEST_REVEALED = 9  # with fewer, the same few openings come up again and again
_FEWEST_WRONG_ANSWERS = 2  # with fewer, almost any press would be right


def practised_as(technique: Technique) -> Technique:
    return Technique.CHAIN if technique is Technique.CASES else technique


def attempts(demand: Demand, seed: int) -> Iterator[str | None]:
    """None for each position that does not meet the demand, and a diagram for each that does."""
    for board in _standstills(demand.techniques[0], demand.mines, Random(seed)):
        yield diagram_of(board) if _meets(board, demand) else None


def _standstills(technique: Technique, mines: int, random: Random) -> Iterator[Board]:
    """Endless positions of a player who knows all that is simpler, and is lucky when stuck."""
    grid, logic = grid_of(WIDTH, _HEIGHT), simpler_than(technique)
    while True:
        start = below(random, WIDTH), below(random, _HEIGHT)
        field = Minefield(grid, scatter(grid, mines, start, random))
        play = Rehearsal(grid, field.mines, grid.bit(*start))
        while not play.advance(logic):
            if technique is not Technique.ONE_NUMBER:
                yield board_of(play)
            safe = play.undecided & field.safe
            lucky = pick(safe & grid.spread(play.revealed) or safe, random)
            play.decide(grid.flood(lucky, field.blanks, play.undecided))
            if technique is Technique.ONE_NUMBER:
                yield board_of(play)


def simpler_than(technique: Technique) -> Logic:
    short = (Technique.ONE_NUMBER, Technique.TWO_NUMBERS, Technique.PATTERN)
    return "basic" if technique in short else "patterns"


def board_of(play: Rehearsal) -> Board:
    field = Minefield(play.grid, play.mines)
    return Board(play.grid, field, play.revealed, play.mines & ~play.undecided)


def _meets(board: Board, demand: Demand) -> bool:
    if board.revealed.bit_count() < _FEWEST_REVEALED:
        return False
    survey = survey_on(board)
    if demand.techniques == (Technique.PATTERN,) and not _has_only_patterns(survey):
        return False  # found without the odds, which saves most of the work
    prover = Prover(survey)
    proof = None if _yields_to_luck(prover) else prover.simplest_step()
    if not proof or proof.technique not in demand.techniques:
        return False
    if proof.technique is Technique.PATTERN and not _has_only_patterns(survey):
        return False
    return cost_of(survey, proof) in demand.costs


def _yields_to_luck(prover: Prover) -> bool:
    """Whether a blind reveal or flag, on the frontier or anywhere, is right one time in three."""
    survey = prover.survey
    closed = survey.covered & ~survey.flags
    return any(
        3 * (answers & cells).bit_count() >= cells.bit_count()
        for answers in prover.proven
        for cells in (closed, closed & survey.grid.spread(survey.revealed))
    )


def can_be_missed(prover: Prover) -> bool:
    closed = prover.survey.covered & ~prover.survey.flags
    return (closed & ~prover.proven.safe).bit_count() >= _FEWEST_WRONG_ANSWERS


def _has_only_patterns(survey: Survey) -> bool:
    """A pattern is made of pairs, but no other pair may be on offer."""
    clues = survey.clues(Known(mines=survey.flags))
    cells = {finding.cell for finding in by_pattern(clues, survey.grid)}
    return bool(cells) and all(finding.cell in cells for finding in by_two_numbers(clues))
