"""Make a puzzle of each mistake and needless guess of a finished game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import Bits, Cell, grid_of
from ..core.layout import MINE, SAFE, Minefield
from ..dealing.rehearsal import Rehearsal
from ..errors import TooComplexError
from ..rules.board import Board
from ..rules.game_state import GameState
from ..solver.proofs import Proof, Rule, Technique
from ..solver.prover import Prover
from .diagrams import diagram_of, survey_on
from .puzzles import WIDTH, board_of, can_be_missed, practised_as, simpler_than
from .review import Judge, Luck, judge_slice
from .verdict import Hindsight

_MOST_ROWS = 7  # with the width of a dealt puzzle, that still fits a small phone
_SAME_CORNER = 3  # cells apart
_MARGINS = (2, 3, 1)  # cells to keep around the proof, in order of preference


class Miss(NamedTuple):
    technique: Technique
    diagram: str | None  # None if the position makes no puzzle; a dealt one then comes in its place
    cell: Cell  # of the game, that the proof decides

    def is_like(self, other: "Miss") -> bool:
        """Two misses in one corner would make nearly the same puzzle."""
        return max(abs(a - b) for a, b in zip(self.cell, other.cell, strict=True)) <= _SAME_CORNER


def first_new_move(state: GameState) -> int:
    """The move after the last undone loss. Earlier moves gave their puzzles at that loss."""
    return max((step for step, board in enumerate(state.boards[:-1]) if board.exploded), default=0)


def misses_from(state: GameState, first: int) -> tuple[list[Miss], int]:
    """One slice: the miss of move number `first` if it is one, and the move to go on from."""
    if not Judge(state).judge(first).mark.is_fault:
        judgements, _ = judge_slice(state, first, Luck())
        faults = (step for step, it in enumerate(judgements, first) if it.mark.is_fault)
        return [], next(faults, first + len(judgements))
    with suppress(TooComplexError):
        if proof := Hindsight(state, first).missed_proof():
            return [_miss(state.boards[first], proof)], first + 1
    return [], first + 1


def _miss(board: Board, proof: Proof) -> Miss:
    worthwhile = (it for it in _puzzles(board, proof) if can_be_missed(Prover(survey_on(it))))
    puzzle = next(worthwhile, None)
    diagram = diagram_of(puzzle) if puzzle else None
    return Miss(practised_as(proof.technique), diagram, board.grid.cell_at(proof.cell))


def _puzzles(board: Board, proof: Proof) -> Iterator[Board]:
    """Candidate puzzles, best first: a small piece of the board, with simpler moves made."""
    assert board.field is not None
    taken = next(claim for claim in proof.claims if claim.rule is not Rule.FORCED).known.mines
    board = board._replace(flagged=(taken | board.flagged & board.field.mines) & ~(1 << proof.cell))
    pieces = [cut for margin in _MARGINS if (cut := _cut_out(board, proof, margin))]
    if proof.technique is not Technique.ONE_NUMBER:  # which has nothing simpler to play out
        yield from _played_out(pieces, proof.technique)
    for piece, cell in pieces:
        safe, mines = Prover(survey_on(piece)).proven
        if cell & (safe | mines):
            yield piece._replace(flagged=piece.flagged & mines)


def _played_out(pieces: list[tuple[Board, Bits]], technique: Technique) -> Iterator[Board]:
    """The pieces that still need this technique once every simpler move has been made."""
    for piece, cell in pieces:
        assert piece.field is not None
        play = Rehearsal(piece.grid, piece.field.mines, piece.revealed)
        if not play.advance(simpler_than(technique)) and cell & play.undecided:
            simplest = Prover(survey_on(board_of(play))).simplest_step()
            if simplest and simplest.technique is technique:
                yield board_of(play)


def _cut_out(board: Board, proof: Proof, margin: int) -> tuple[Board, Bits] | None:
    """The proof's part of the board, as a board of its own, and the proof's cell on that."""
    grid = board.grid
    assert board.field is not None
    numbers = [
        at for claim in proof.claims if claim.rule is not Rule.FORCED for at in claim.numbers
    ]
    xs, ys = zip(*map(grid.cell_at, [proof.cell, *numbers]), strict=True)
    columns, rows = _span(xs, margin, WIDTH, grid.width), _span(ys, margin, _MOST_ROWS, grid.height)
    if not (columns and rows):
        return None
    (left, right), (top, bottom) = columns, rows
    small = grid_of(right - left, bottom - top)

    def moved(cells: Bits) -> Bits:
        rows = grid.draw(SAFE, (cells, MINE))[top:bottom]
        return small.find([row[left:right] for row in rows], MINE)

    # The numbers along the cut lose the mines beyond it, and some turn blank.
    piece = Board(small, Minefield(small, moved(board.field.mines)), 0, moved(board.flagged))
    piece, cell = piece.reveal(moved(board.revealed)), moved(1 << proof.cell)
    return (piece, cell) if cell & piece.closed else None


def _span(places: tuple[int, ...], margin: int, most: int, side: int) -> tuple[int, int] | None:
    """These places, with as much of a margin as fits. None if not even one cell of it does."""
    for kept in range(margin, 0, -1):
        first, end = max(min(places) - kept, 0), min(max(places) + kept + 1, side)
        if end - first <= most:
            return first, end
    return None
