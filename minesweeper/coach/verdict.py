"""The one sentence that says why a game was lost."""

from typing import NamedTuple

from ..core.grid import Cell
from ..core.position import NUMBERS, Position
from ..errors import TooComplexError
from ..rules.course import Course
from ..solver import analyse
from .hints import reason
from .review import Judge, Mark, start_cell
from .wording import percent


class Verdict(NamedTuple):
    text: str
    cell: Cell | None = None  # the one that the text speaks of
    clues: tuple[Cell, ...] = ()


def verdict_on_loss(course: Course) -> Verdict:
    try:
        return _verdict(course)
    except TooComplexError:
        return Verdict("That position was too complex to judge exactly.")


def _verdict(course: Course) -> Verdict:
    before = course.boards[-2]
    if start := start_cell(course, before):
        return Verdict("A guess, while this cell was marked as the safe start.", start)
    position = course.position_on(before)
    analysis = analyse(position)
    mark, risk = Judge(course).judge(len(course.moves) - 1)
    exploded = list(before.grid.cells(course.board.exploded))

    if mark is Mark.UNJUDGED:
        raise TooComplexError
    if mark is Mark.MISTAKE:
        for cell in exploded:
            if cell in analysis.mines:
                return _with_reason("That cell had to be a mine", position, cell)
        return Verdict("One of those cells had to be a mine: a flag beside that number was wrong.")
    if mark is Mark.NEEDLESS:
        x, y = exploded[0]
        nearest = min(analysis.safe, key=lambda at: ((at[0] - x) ** 2 + (at[1] - y) ** 2, at))
        return _with_reason("A guess, while this cell was provably safe", position, nearest)

    safest = min(
        analysis.probability(x, y)
        for y, row in enumerate(position.rows)
        for x, symbol in enumerate(row)
        if symbol not in NUMBERS
    )
    taken = f"Nothing was certain: you took {_with_article(percent(risk))} risk"
    if risk <= safest:
        return Verdict(f"{taken}, as low as any.")
    lowest = "only a shade lower" if percent(risk) == percent(safest) else percent(safest)
    return Verdict(f"{taken}, and the safest was {lowest}.")


def _with_reason(claim: str, position: Position, cell: Cell) -> Verdict:
    why = reason(position, cell)
    return Verdict(f"{claim}: {why.text}.", cell, tuple(why.clues))


def _with_article(chance: str) -> str:
    return f"an {chance}" if chance.startswith(("8", "11%", "18%")) else f"a {chance}"
