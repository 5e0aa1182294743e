"""Boards that need no guess."""

from statistics import mean, pstdev
from zlib import crc32

import pytest

from engine.oracles import cells_of, neighbours
from minesweeper import EASY, DealingError, Game, Settings
from minesweeper.coach.hints import hint
from minesweeper.core.settings import LEVELS
from minesweeper.dealing import deal
from minesweeper.solver import analyse

SIZES = sorted({*LEVELS.values(), (4, 4, 3), (4, 4, 7), (5, 5, 16), (4, 40, 30), (30, 16, 170)})


def starts(width, height):
    return [(0, 0), (width - 1, height - 1), (width - 1, 0), (0, height // 2), (2, height // 2)]


def started(size, start, seed):
    game = Game(Settings(*size, no_guess=True), seed=seed)
    game.reveal(*start)
    return game


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_hints_alone_win(size):
    for seed, start in enumerate(starts(*size[:2])):
        game = started(size, start, seed)
        while game.status == "playing":
            advice = hint(game.position)
            assert advice.action in ("reveal", "flag")
            (game.flag if advice.action == "flag" else game.reveal)(*advice.cell)
        assert game.status == "won"


@pytest.mark.parametrize(
    ("size", "games"), [*((size, 25) for size in SIZES), ((100, 100, 2000), 2)], ids=str
)
def test_a_board_opens_an_area_and_always_has_a_safe_cell(size, games):
    for seed in range(games):
        start = starts(*size[:2])[seed % 5]
        game = started(size, start, seed)
        assert game.layout.mines == size[2]
        assert game.position.rows[start[1]][start[0]] == "0"
        while game.status == "playing":
            safe = analyse(game.position).safe
            assert safe, game.position
            for cell in safe:
                game.reveal(*cell)
        assert game.status == "won"


def test_every_first_cell_can_be_dealt_for():
    for x, y in cells_of(["#" * EASY.width] * EASY.height, "#"):
        assert started(LEVELS["easy"], (x, y), seed=9 * y + x).position.rows[y][x] == "0"


@pytest.mark.parametrize(("size", "start"), [((4, 100, 200), (1, 1)), ((100, 100, 5000), (50, 50))])
def test_the_dealer_says_when_it_finds_no_board(size, start):
    with pytest.raises(DealingError, match=f"with {size[2]:,} mines .* needs no guess"):
        deal(Settings(*size, no_guess=True), start, seed=0)


def touching_pairs(layout):
    mines = set(cells_of(layout.rows, "*"))
    return sum(len(neighbours(mine) & mines) for mine in mines)


def unevenness(layout):
    """How much the count of mines varies between blocks of 5 × 4 cells."""
    blocks = [(x, y) for x in range(0, layout.width, 5) for y in range(0, layout.height, 4)]
    return pstdev(
        sum(row[x : x + 5].count("*") for row in layout.rows[y : y + 4]) for x, y in blocks
    )


@pytest.mark.parametrize(("mines", "boards", "tolerance"), [(99, 200, 0.04), (170, 40, 0.1)])
def test_mines_clump_about_as_much_as_on_plain_boards(mines, boards, tolerance):
    ours = [deal(Settings(30, 16, mines, no_guess=True), (3, 3), seed) for seed in range(boards)]
    plain = [deal(Settings(30, 16, mines), (3, 3), seed) for seed in range(boards)]
    for measure in touching_pairs, unevenness:
        assert mean(map(measure, ours)) == pytest.approx(mean(map(measure, plain)), rel=tolerance)


def test_a_seed_always_gives_the_same_board():
    """Everyone's daily board comes from a seed, so it must not change with a release."""
    assert deal(Settings(9, 9, 25, no_guess=True), (4, 4), seed=7).rows == (
        "*....***.",
        "*....*...",
        "...***.**",
        "***...*..",
        "..*...**.",
        ".........",
        "..*......",
        ".*.....*.",
        "**....**.",
    )


@pytest.mark.parametrize(
    ("size", "checksum"),
    [((16, 16, 48), 278722138), ((30, 16, 99), 835786441), ((30, 16, 170), 2836105241)],
)
def test_seeds_always_give_the_same_large_boards(size, checksum):
    boards = [deal(Settings(*size, no_guess=True), (3, 3), seed).rows for seed in range(5)]
    assert crc32(str(boards).encode()) == checksum
