"""Break the engine's rules one at a time, in a copy. The tests must catch each break."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from support.toolbox import ROOT

# The rule, its file, the code that keeps it, and code that does not.
BREAKS = [
    ("Custom leaves nine cells free", "core/settings.py", "CLEAR_CELLS = 9", "CLEAR_CELLS = 8"),
    (
        "The first reveal opens an area",
        "dealing/plain.py",
        "~grid.spread(grid.bit(*start))",
        "~grid.bit(*start)",
    ),
    ("Dealing is uniform", "dealing/plain.py", "len(free) - laid)", "len(free) - laid - 1)"),
    (
        "No opening reveals a flag",
        "rules/board.py",
        "self.field.blanks, self.closed",
        "self.field.blanks, self.grid.everything",
    ),
    (
        "The counter may go below zero",
        "rules/game_state.py",
        "self.mines - board.flagged.bit_count()",
        "max(0, self.mines - board.flagged.bit_count())",
    ),
    (
        "A loss marks wrong flags",
        "rules/board.py",
        "(self.flagged & ~mines, WRONG_FLAG)",
        "(0, WRONG_FLAG)",
    ),
    (
        "A win flags the mines",
        "rules/board.py",
        "board._replace(flagged=self.field.mines)",
        "board",
    ),
    (
        "A finished game takes no moves",
        "rules/game_state.py",
        "if self.over and move",
        "if self.board.cleared and move",
    ),
    ("The clock starts at the first reveal", "rules/game_state.py", " - self.began_ms", ""),
    ("A win scores at least 1", "rules/scoring.py", "max(1, POINTS", "max(0, POINTS"),
    (
        "Beginner sets no best score",
        "rules/scoring.py",
        '"easy", "medium"',
        '"easy", "beginner", "medium"',
    ),
    ("Help lasts for the whole game", "rules/game_state.py", "self.helped |=", "self.helped ="),
    (
        "Clearing around needs the exact count",
        "rules/board.py",
        ".bit_count() == (",
        ".bit_count() >= (",
    ),
    (
        "An undone loss stays counted",
        "ledger/appending.py",
        "if before and not is_unfinished",
        "if False and not is_unfinished",
    ),
]


def first_failure(copy):
    command = [sys.executable, "-B", "-m", "pytest", "-qx", "--tb=no", "tests/engine"]
    slow = [f"--ignore=tests/engine/test_{name}.py" for name in ("solver", "hints", "no_guess")]
    run = subprocess.run([*command, *slow], cwd=copy, capture_output=True, text=True)
    failures = [line.split()[1] for line in run.stdout.splitlines() if line.startswith("FAILED")]
    assert failures or run.returncode == 0, run.stdout
    return failures[0] if failures else None


def main():
    with tempfile.TemporaryDirectory() as work:
        copy = Path(work, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "dist", "__pycache__"))
        assert first_failure(copy) is None, "the tests must pass before anything is broken"
        for rule, name, right, wrong in BREAKS:
            path = copy / "minesweeper" / name
            source = path.read_text(encoding="utf-8")
            assert source.count(right) == 1, f"{name} no longer has {right!r} just once"
            path.write_text(source.replace(right, wrong), encoding="utf-8")
            caught = first_failure(copy)
            assert caught, f"No test notices the loss of this rule: {rule}"
            print(f"{rule:<40}{caught}", flush=True)
            path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()
