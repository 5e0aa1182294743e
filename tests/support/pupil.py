"""Lessons and puzzles through the bridge."""

from .asking import IDENTITY, ask

OCCASION = {"puzzles": [], "nowMs": 0, "seed": 1}


def press(sheet, cell, gesture="primary", identity=IDENTITY):
    fields = {"gesture": gesture, "cell": cell, "flagMode": False, "identity": identity}
    return ask("learn.press", exercise=sheet["exercise"], **fields)


def moves_for(sheet):
    """The presses that act on a hint."""
    marks = ask("learn.hint", exercise=sheet["exercise"])["explanation"]["steps"][-1]["highlights"]
    cells = {
        role: [mark["cell"] for mark in marks if mark["role"] == role]
        for role in ("mine", "clue", "target")
    }
    if sheet["exercise"]["task"]["goal"] == "chord":
        return [*((cell, "secondary") for cell in cells["mine"]), (cells["clue"][0], "primary")]
    return [(cell, "secondary" if cell in cells["mine"] else "primary") for cell in cells["target"]]


def solved(sheet, identity=IDENTITY):
    while sheet["outcome"] != "solved":
        for move in moves_for(sheet):
            sheet = press(sheet, *move, identity)
            assert sheet["outcome"] != "wrong"
    return sheet
