"""Deal a puzzle: a small position on which a technique is needed, and nothing simpler helps."""

from collections.abc import Iterator
from random import Random

from ..core.grid import grid_of
from ..core.layout import Minefield
from ..core.settings import Logic
from ..dealing.plain import below, pick, scatter
from ..dealing.rehearsal import Rehearsal
from ..rules.board import Board
from ..solver.proofs import Technique
from ..solver.prover import Prover
from ..solver.short_proofs import by_pattern, by_two_numbers
from ..solver.survey import Known, Survey
from .diagrams import survey_on

# Cases come up about once in a thousand Expert games: too seldom to deal, or to need practice.
PRACTISED = (
    Technique.ONE_NUMBER,
    Technique.TWO_NUMBERS,
    Technique.PATTERN,
    Technique.CHAIN,
    Technique.MINE_COUNT,
)

_WIDTH, _HEIGHT, _MINES = 8, 6, 10
_MOST_STEPS = 8
_FEWEST_REVEALED = 12  # with fewer, the same few openings come up again and again
_FEWEST_WRONG_ANSWERS = 2  # with fewer, almost any press would be right


def practised_as(technique: Technique) -> Technique:
    return Technique.CHAIN if technique is Technique.CASES else technique


def deal_puzzle(technique: Technique, seed: int) -> Board:
    return next(
        board for board in _standstills(technique, Random(seed)) if _is_puzzle(board, technique)
    )


def _standstills(technique: Technique, random: Random) -> Iterator[Board]:
    """Endless positions of a player who knows all that is simpler, and is lucky when stuck."""
    grid = grid_of(_WIDTH, _HEIGHT)
    while True:
        start = below(random, _WIDTH), below(random, _HEIGHT)
        field = Minefield(grid, scatter(grid, _MINES, start, random))
        play = Rehearsal(grid, field.mines, grid.bit(*start))
        while not play.advance(simpler_than(technique)):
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


def _is_puzzle(board: Board, technique: Technique) -> bool:
    if board.revealed.bit_count() < _FEWEST_REVEALED:
        return False
    survey = survey_on(board)
    if technique is Technique.PATTERN and not _has_only_patterns(survey):
        return False
    prover = Prover(survey)
    proof = prover.simplest_step()
    if not proof or proof.technique is not technique or len(proof.claims) > _MOST_STEPS:
        return False
    return can_be_missed(prover)


def can_be_missed(prover: Prover) -> bool:
    closed = prover.survey.covered & ~prover.survey.flags
    return (closed & ~prover.proven.safe).bit_count() >= _FEWEST_WRONG_ANSWERS


def _has_only_patterns(survey: Survey) -> bool:
    """A pattern is made of pairs, but no other pair may be on offer."""
    clues = survey.clues(Known(mines=survey.flags))
    cells = {finding.cell for finding in by_pattern(clues, survey.grid)}
    return bool(cells) and all(finding.cell in cells for finding in by_two_numbers(clues))
