"""A board in mid-game as one line of text, which is how lessons and puzzles are written and kept.

Rows are parted by spaces. A digit is revealed, "F" is a flagged mine, "*" a covered mine and "#" a
covered safe cell. A lesson writes its answers as "m" and "s" in place of the last two.
"""

from ..core.grid import checked_rows, grid_of
from ..core.layout import MINE, Minefield
from ..core.position import COVERED, FLAG, NUMBERS, Position
from ..errors import FormatError
from ..messages import say
from ..rules.board import Board
from ..solver.survey import Survey

ANSWERS = "ms"


def board_in(diagram: str) -> Board:
    rows = checked_rows(diagram.split(), NUMBERS + COVERED + FLAG + MINE + ANSWERS)
    grid = grid_of(len(rows[0]), len(rows))
    mines, revealed, flagged = grid.find_each(rows, (f"{FLAG}{MINE}m", NUMBERS, FLAG))
    board = Board(grid, Minefield(grid, mines), revealed, flagged)
    if diagram_of(board) != " ".join(rows).replace("m", MINE).replace("s", COVERED):
        raise FormatError(say("error.puzzle"))
    return board


def diagram_of(board: Board) -> str:
    assert board.field is not None
    layers = (board.field.mines, MINE), (board.revealed, board.field.numbers), (board.flagged, FLAG)
    return " ".join(board.grid.draw(COVERED, *layers))


def position_on(board: Board) -> Position:
    assert board.field is not None
    return Position(board.seen_rows(), board.field.mines.bit_count())


def survey_on(board: Board) -> Survey:
    return Survey(position_on(board))


def turned(diagram: str) -> str:
    """Half a turn."""
    return diagram[::-1]
