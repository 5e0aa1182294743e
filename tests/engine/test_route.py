"""The shortest route clears its board, and is never longer than ZiNi."""

from itertools import combinations
from random import Random

import ms_toollib
import pytest

from engine.oracles import cells_of, neighbours
from minesweeper import BEGINNER, EXPERT, FormatError, Game, Layout, Settings, route


def dealt(settings, seed):
    game = Game(settings, seed)
    game.reveal(seed % 4, 3)
    return game.layout


def zini(layout):
    mines = set(cells_of(layout.rows, "*"))
    return ms_toollib.cal_zini(
        [
            [-1 if at == "*" else len(neighbours((x, y)) & mines) for x, at in enumerate(row)]
            for y, row in enumerate(layout.rows)
        ]
    )


def played(layout, moves):
    game = Game.from_layout(layout)
    for action, cell in moves:
        assert game.status != "won", "no move is left over"
        getattr(game, action)(*cell)
    return game


@pytest.mark.parametrize(
    ("settings", "boards"),
    [(BEGINNER, 30), (EXPERT, 3), (Settings(12, 9, 50), 5), (Settings(30, 20, 25), 5)],
)
def test_it_wins_in_no_more_clicks_than_zini(settings, boards):
    for layout in (dealt(settings, seed) for seed in range(boards)):
        moves = route(layout)
        assert played(layout, moves).status == "won"
        assert len(moves) <= zini(layout)


def test_it_is_the_same_each_time_and_well_under_zini_on_expert():
    layouts = [dealt(EXPERT, seed) for seed in range(10, 13)]
    assert route(layouts[0]) == route(Layout.from_rows(layouts[0].rows))
    assert sum(len(route(it)) for it in layouts) <= 0.98 * sum(map(zini, layouts))


def fewest_clicks(layout):
    """By trying every move, breadth first."""
    games, cells = [Game.from_layout(layout)], cells_of(layout.rows, "*.")
    seen, mines = set(), set(cells_of(layout.rows, "*"))
    for game in games:
        if game.status == "won":
            return len(game.moves)
        for cell in cells:
            for action in ["flag"] if cell in mines else ["reveal", "chord"]:
                getattr(after := game.__copy__(), action)(*cell)
                if after.position.rows not in seen:
                    seen.add(after.position.rows)
                    games.append(after)
    raise AssertionError


def test_on_tiny_boards_nothing_is_shorter():
    for mines in Random(1).sample(list(combinations(range(12), 2)), 12):
        cells = "".join("*" if at in mines else "." for at in range(12))
        layout = Layout.from_rows([cells[:4], cells[4:8], cells[8:]])
        assert len(route(layout)) == fewest_clicks(layout), layout


@pytest.mark.parametrize("rows", [["."], ["..", ".."], ["*."], ["***", "*.*", "***"]])
def test_odd_boards_take_one_click(rows):
    assert [action for action, _ in route(Layout.from_rows(rows))] == ["reveal"]


def test_it_needs_a_layout():
    with pytest.raises(FormatError, match="needs a Layout, not NoneType"):
        route(Game().layout)
