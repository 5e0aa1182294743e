"""How often the hints' choices win plain Expert from (3, 3). An argument sets the games."""

import sys
from math import sqrt

from minesweeper import EXPERT, Game

from .positions import play

GAMES = 5000


def main(games=GAMES):
    wins = sum(_wins(seed) for seed in range(games))
    rate = wins / games
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    print(f"{'games':>8}{'won':>8}{'rate':>8}{'95% interval':>18}{'target':>8}")
    interval = f"{rate - margin:.1%} to {rate + margin:.1%}"
    print(f"{games:8}{wins:8}{rate:8.1%}{interval:>18}{'52%':>8}")


def _wins(seed):
    game = Game(EXPERT, seed=seed)
    for _ in play(game):
        pass
    return game.status == "won"


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
