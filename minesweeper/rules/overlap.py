"""Whether the answer to a position on the analysis board would be help in a game."""

from collections.abc import Iterator, Sequence
from itertools import product

from ..core.grid import Cell
from ..core.position import NUMBERS, Position
from ..solver.prover import Prover
from ..solver.survey import Survey
from .game_state import GameState, Status

Cells = dict[Cell, str]


def is_helped_by(state: GameState, position: Position) -> bool:
    """The game has had that position, or has a part like it, of which it proves a cell."""
    if state.status is not Status.PLAYING or state.helped:
        return False
    survey = Survey(position)
    game, shown = _cells(state.position.rows), _cells(position.rows)
    numbers = {cell: symbol for cell, symbol in shown.items() if symbol in NUMBERS}
    if (
        numbers
        and state.setup.size == (position.width, position.height, position.mines)
        and numbers.items() <= game.items()
        and any(board.revealed == survey.revealed for board in state.boards)
    ):
        return True
    proven = list(survey.grid.cells(sum(Prover(survey).proven)))
    turned = {(y, x): symbol for (x, y), symbol in game.items()}  # as an upright screen shows it
    return any(
        _carries_over(cell, shown, cells, shift)
        for cells in (game, turned)
        for shift in _shifts(numbers, cells)
        for cell in proven
    )


def _cells(rows: Sequence[str]) -> Cells:
    return {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}


def _shifts(numbers: Cells, game: Cells) -> Iterator[Cell]:
    """The ways to lay the numbers on equal ones of the game."""
    for (x, y), symbol in list(numbers.items())[:1]:
        for dx, dy in ((u - x, v - y) for (u, v), seen in game.items() if seen == symbol):
            if all(game.get((u + dx, v + dy)) == number for (u, v), number in numbers.items()):
                yield dx, dy


def _carries_over(cell: Cell, shown: Cells, game: Cells, shift: Cell) -> bool:
    """Whether the game has this cell covered, and no covered cell is missing around its numbers."""

    def is_covered(x: int, y: int) -> bool:
        return game.get((x + shift[0], y + shift[1]), "0") not in NUMBERS

    clues = [near for near in _around(cell) if shown.get(near, "#") in NUMBERS]
    cut_off = (near for clue in clues for near in _around(clue) if near not in shown)
    return bool(clues) and is_covered(*cell) and not any(is_covered(*near) for near in cut_off)


def _around(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + dx, cell[1] + dy) for dx, dy in product((-1, 0, 1), repeat=2))
