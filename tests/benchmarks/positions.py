"""Seeded positions to measure the solver on."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from minesweeper import EXPERT, Game, Position, Settings
from minesweeper.coach.hints import hint
from minesweeper.dealing import deal
from minesweeper.solver import analyse
from minesweeper.solver.budget import Budget
from minesweeper.solver.regions import regions
from minesweeper.solver.short_proofs import deduce
from minesweeper.solver.survey import Known, Survey

START = (3, 3)
LONG_FRONTIER = 250


def play(game: Game) -> Iterator[Position]:
    """Play to the end without flags, and yield the position before each turn.

    A turn reveals every safe cell, or else the hint's guess. Hints followed one by one would reach
    the same guesses, since revealing a safe cell never makes another one unprovable.
    """
    game.reveal(*START)
    while game.status == "playing":
        yield (position := game.position)
        analysis = analyse(position)
        for cell in sorted(analysis.safe) or [hint(flagged(position, analysis.mines)).cell]:
            game.reveal(*cell)


def flagged(position: Position, cells) -> Position:
    rows = [
        "".join("F" if (x, y) in cells else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(position.rows)
    ]
    return Position.from_rows(rows, position.mines)


def played_positions(settings: Settings, how_many: int) -> list[Position]:
    """One position from each of so many games, taken at a random turn."""
    games = (list(play(Game(settings, seed=seed))) for seed in count())
    return [
        Random(n).choice(turns) for n, turns in enumerate(islice(filter(None, games), how_many))
    ]


def hinted_positions(settings: Settings, games: int) -> Iterator[Position]:
    """Every position that a player meets who follows each hint of so many games."""
    for seed in range(games):
        game = Game(settings, seed=seed)
        game.reveal(*START)
        while game.status == "playing":
            yield game.position
            advice = hint(game.position)
            (game.flag if advice.action == "flag" else game.reveal)(*advice.cell)


def standstills(settings: Settings, games: int) -> Iterator[Position]:
    """Each position of so many games where a safe cell is provable, but by no short argument."""
    for seed in range(games):
        game = Game(settings, seed=seed)
        game.reveal(*START)
        while game.status == "playing":
            survey = Survey(game.position)
            safe, mines = (set(survey.grid.cells(cells)) for cells in deduce(survey))
            if not safe:
                analysis = analyse(game.position)
                if analysis.safe:
                    yield flagged(game.position, mines)
                safe = sorted(analysis.safe)[:1] or [
                    hint(flagged(game.position, analysis.mines)).cell
                ]
            for cell in safe:
                game.reveal(*cell)


def scattered_position(settings: Settings, share: float, seed: int) -> Position:
    """A board with this share of its numbers revealed at random, as no game would reveal them."""
    rows = deal(settings, START, seed).rows
    random = Random(seed)

    def symbol(x: int, y: int) -> str:
        number = sum(row[max(x - 1, 0) : x + 2].count("*") for row in rows[max(y - 1, 0) : y + 2])
        return str(number) if rows[y][x] != "*" and number and random.random() < share else "#"

    seen = ["".join(symbol(x, y) for x in range(settings.width)) for y in range(settings.height)]
    return Position.from_rows(seen, settings.mines)


def hard_positions(how_many: int = 10) -> list[Position]:
    """Expert positions in which one tangle of numbers links 250 undecided cells or more."""
    candidates = (scattered_position(EXPERT, 0.33, seed) for seed in count())
    hard = (position for position in candidates if _longest_frontier(position) >= LONG_FRONTIER)
    return list(islice(hard, how_many))


def _longest_frontier(position: Position) -> int:
    survey = Survey(position)
    found = regions(survey.clues(survey.settle(Known())), Budget(10**9))
    return max(sum(len(group.cells) for group in region.groups) for region in found)
