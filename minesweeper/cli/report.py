"""`minesweeper analyse`: a position with its odds and a hint."""

from ..coach.hints import hint
from ..core.position import NUMBERS, Position, is_cleared
from ..messages.patterns import percent
from ..solver import analyse


def as_data(position: Position) -> dict[str, object]:
    analysis = analyse(position)
    advice = hint(position) if not is_cleared(position) else None
    return {
        "width": position.width,
        "height": position.height,
        "mines": position.mines,
        "rows": position.rows,
        "odds": [
            [None if cell in NUMBERS else analysis.probability(x, y) for x, cell in enumerate(row)]
            for y, row in enumerate(position.rows)
        ],
        "hint": advice
        and {
            "action": advice.action,
            "cell": advice.cell,
            "clues": advice.clues,
            "text": advice.text,
        },
    }


def as_text(position: Position) -> str:
    analysis = analyse(position)

    def show(x: int, y: int, cell: str) -> str:
        if cell in NUMBERS:
            return cell.replace("0", ".")
        odds = percent(analysis.probability(x, y))
        return {"0%": "safe", "100%": "mine"}.get(odds, odds)

    table = [["", *map(str, range(position.width))]]
    for y, row in enumerate(position.rows):
        table.append([f"{y}:", *(show(x, y, cell) for x, cell in enumerate(row))])
    lines = ["".join(f"{entry:>5}" for entry in row) for row in table]
    return "\n".join([*lines, "", _hint_line(position)])


def _hint_line(position: Position) -> str:
    if is_cleared(position):
        return "Every safe cell is revealed."
    advice = hint(position)
    clues = f" Highlighted: {', '.join(map(str, advice.clues))}." if advice.clues else ""
    return f"Hint: {advice.action} {advice.cell}. {advice.text}{clues}"
