"""Settings, and plain dealing."""

from collections import Counter

import pytest

from engine.oracles import cells_of, neighbours
from minesweeper import (
    BEGINNER,
    EASY,
    EXPERT,
    HARD,
    INTERMEDIATE,
    MEDIUM,
    Game,
    Settings,
    SettingsError,
)


def dealt(settings, start, seed):
    game = Game(settings, seed)
    game.reveal(*start)
    return game


def test_the_levels():
    assert [Settings(9, 9, 10), Settings(12, 12, 24), Settings(16, 16, 48)] == [EASY, MEDIUM, HARD]
    windows = [Settings(9, 9, 10), Settings(16, 16, 40), Settings(30, 16, 99)]
    assert windows == [BEGINNER, INTERMEDIATE, EXPERT]


@pytest.mark.parametrize(
    "size", [(4, 4, 1), (4, 4, 7), (5, 5, 16), (30, 24, 667), (100, 100, 9991)]
)
def test_the_extremes_are_dealt(size):
    game = dealt(Settings(*size), (2, 2), seed=1)
    assert (game.layout.width, game.layout.height, game.layout.mines) == size
    assert game.position.rows[2][2] == "0"


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ((3, 9, 1), "width must be a whole number from 4 to 100, not 3"),
        ((9, 101, 1), "height must be a whole number from 4 to 100, not 101"),
        ((5, 5, 17), "from 1 to 16, not 17"),
        ((5, 5, 0), "from 1 to 16, not 0"),
        ((9.0, 9, 1), "not 9.0"),
        ((9, 9, True), "not True"),
        ((9, 9, 1, "yes"), "no_guess"),
    ],
)
def test_other_settings_are_refused_with_the_range(size, message):
    with pytest.raises(SettingsError, match=message):
        Settings(*size)


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(SettingsError, match="seed"):
        Game(EASY, seed)


def test_a_seed_gives_the_same_board_in_every_release():
    assert dealt(EASY, (4, 4), 7).layout.rows == (
        ".......*.",
        "***......",
        ".....*...",
        "..*......",
        "......*..",
        "**.......",
        "..*......",
        ".........",
        ".........",
    )
    assert str(dealt(Settings(8, 4, 6), (0, 3), 2**64 - 1).layout).split() == [
        "*......*",
        "..*..*..",
        "....*...",
        "......*.",
    ]


def test_unseeded_games_differ():
    assert len({dealt(HARD, (0, 0), None).layout for _ in range(5)}) == 5


@pytest.mark.parametrize("start", [(0, 0), (3, 1), (1, 2)])
def test_every_allowed_layout_is_equally_likely(start):
    deals = 6000
    seen = Counter(dealt(Settings(4, 4, 2), start, seed).layout for seed in range(deals))
    free = {(x, y) for x in range(4) for y in range(4)} - neighbours(start) - {start}
    assert {cell for layout in seen for cell in cells_of(layout.rows, "*")} == free
    possible = len(free) * (len(free) - 1) // 2
    assert len(seen) == possible
    expected = deals / possible
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    assert chi_squared < possible + 4 * (2 * possible) ** 0.5
