"""The library as bot writers use it: with numpy, with copies, and with the wrong argument."""

import copy

import numpy as np
import pytest

from engine.pictures import lose, started
from minesweeper import (
    EASY,
    EXPERT,
    FormatError,
    Game,
    Layout,
    MoveError,
    Position,
    Settings,
    SettingsError,
    analyse,
    hint,
)


class Indexed:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize("whole", [np.int64, np.int8, np.uint16, Indexed])
def test_anything_with_an_index_is_a_whole_number(whole):
    ours, theirs = Game(EXPERT, seed=5), Game(Settings(*map(whole, (30, 16, 99))), seed=whole(5))
    for game, number in [(ours, int), (theirs, whole)]:
        game.reveal(number(20), number(10), at_ms=number(100))
        game.flag(number(29), number(15), at_ms=np.float32(2500))
    assert theirs.dumps() == ours.dumps().replace("expert", "custom")

    position = Position.from_rows(np.array(ours.position.rows), whole(99))
    assert repr(position) == repr(ours.position)
    analysis = analyse(position)
    assert analysis.probability(whole(29), whole(15)) == analysis.probability(29, 15)
    assert Layout.from_rows(["*.."], start=[whole(2), whole(0)]).start == (2, 0)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_an_independent_game(duplicate):
    game = started(EASY, 7)
    game.flag(8, 8)
    before, twin = game.dumps(), duplicate(game)
    twin.undo()
    lose(twin)
    assert (game.dumps(), game.status, twin.status) == (before, "playing", "lost")
    game.undo()
    assert game.mines_left == 10

    ready = Game(EASY, seed=7)
    duplicate(ready).reveal(0, 0)
    assert (ready.status, ready.layout) == ("ready", None)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: hint(Game()), FormatError, "game.position"),
        (lambda: analyse(Game()), FormatError, "not a Game"),
        (lambda: analyse(["1#"]), FormatError, "not a list"),
        (lambda: Layout.from_rows(["*.."], start=5), FormatError, "must be a cell"),
        (lambda: Layout.from_rows(["*.."], start=(1, 0, 0)), FormatError, "must be a cell"),
        (lambda: Layout.from_rows(["*.."], start=(1.0, 0)), FormatError, "whole numbers"),
        (lambda: Game().reveal(1.5, 2), MoveError, "whole numbers"),
        (lambda: Game().reveal(True, 2), MoveError, "whole numbers"),
        (lambda: Game().reveal(np.array([1, 2]), 2), MoveError, "whole numbers"),
        (lambda: Game().reveal(1, 2, at_ms=np.nan), MoveError, "at_ms"),
        (lambda: Settings(np.float64(9), 9, 10), SettingsError, "width"),
        (lambda: Settings(np.array([9, 9]), 9, 10), SettingsError, "width"),
        (lambda: Game(seed=np.int64(-1)), SettingsError, "not -1"),
    ],
)
def test_a_wrong_argument_raises_a_documented_error(call, error, message):
    with pytest.raises(error, match=message):
        call()
