"""`minesweeper analyse`: a position with its odds and a hint."""

import json
from argparse import Namespace
from dataclasses import asdict

from ..coach.hints import Step, hint
from ..core.position import NUMBERS, Position, is_cleared
from ..exchange.exports import position_at
from ..exchange.readers import read_anything
from ..messages.patterns import percent
from ..rules.game_state import GameState
from ..rules.record import Action, Move
from ..solver import analyse
from .options import AddCommand, read_file


def add_commands(add: AddCommand) -> None:
    command = add("analyse", help="print the odds and a hint for a position")
    command.set_defaults(run=_run)
    command.add_argument(
        "file", metavar="FILE", help="a position, a game or a board; - for standard input"
    )
    command.add_argument("--json", action="store_true", help="print JSON")


def _run(arguments: Namespace) -> None:
    position = _position_in(read_file(arguments.file))
    print(json.dumps(_as_data(position)) if arguments.json else _as_text(position))


def _position_in(data: bytes) -> Position:
    """A game gives its last position, and a board the one after its start is revealed."""
    content = read_anything(data)
    if isinstance(content, Position):
        return content
    state = content if isinstance(content, GameState) else GameState(content)
    if not state.has_begun and (start := state.start_on(state.board)):
        state.make(Move(0, Action.REVEAL, start))
    return position_at(state, len(state.moves))


def _as_data(position: Position) -> dict[str, object]:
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
            "technique": advice.technique,
            "steps": list(map(asdict, advice.steps)),
        },
    }


def _as_text(position: Position) -> str:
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
    if len(advice.steps) == 1:
        return f"Hint: {advice.action} {advice.cell}. {advice.text}{clues}"
    steps = (f"{number:>3}. {_step_line(step)}" for number, step in enumerate(advice.steps, 1))
    return "\n".join([*steps, f"Hint: {advice.action} {advice.cell}.{clues}"])


def _step_line(step: Step) -> str:
    clues = f" Numbers: {', '.join(map(str, step.clues))}." if step.clues else ""
    return f"{step.text}{clues} Cells: {', '.join(map(str, step.cells))}."
