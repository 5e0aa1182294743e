"""Answer puzzles in a browser, whatever its language."""

from minesweeper import analyse

from .games import on_show

_IS_POSED = (
    "return !root.querySelector('dialog') && root.querySelector('.puzzles')?.dataset.outcome"
)


def _posed(player):
    player.until(lambda: player.settle().run(_IS_POSED) in ("open", "wrong"))
    position = on_show(player)
    covered = {
        (x, y) for y, row in enumerate(position.rows) for x, at in enumerate(row) if at == "#"
    }
    return covered, analyse(position)


def wrong_cell(player):
    covered, analysis = _posed(player)
    return min(covered - analysis.safe)


def answer(player, is_right=True):
    covered, analysis = _posed(player)
    if not is_right:
        player.click(*min(covered - analysis.safe))
    elif analysis.safe:
        player.click(*min(analysis.safe))
    else:
        player.right_click(*min(covered & analysis.mines))
    player.find(f".puzzles[data-outcome={'solved' if is_right else 'wrong'}]")


def _wait_for_the_next(player):
    player.find(".puzzles:is([data-outcome=open], .result)")


def play_the_five(player, marks):
    """An "r" for each right answer, and an "x" for each miss."""
    for mark in marks:
        answer(player, mark == "r")
        player.press("onward")
        _wait_for_the_next(player)


def play_a_run(player, marks):
    for mark in marks:
        answer(player, mark == "r")
        _wait_for_the_next(player)
