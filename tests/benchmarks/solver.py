"""Exact odds beside ms-toollib's two engines, and the time that a hint takes."""

from statistics import median

import ms_toollib

from engine.oracles import toollib_board
from minesweeper import EXPERT, HARD, Settings
from minesweeper.coach.hints import hint
from minesweeper.solver import analyse

from .positions import hard_positions, hinted_positions, played_positions
from .stopwatch import PEER_SECONDS, Stopwatch, milliseconds, percentile


def main():
    print(f"Odds of every cell, nothing cached: median ms. A peer is stopped at {PEER_SECONDS} s.")
    print(f"{'positions':22}{'ours':>8}{'onboard':>10}{'enum':>10}{'ratio':>8}")
    _compare_odds("Hard", played_positions(HARD, 100))
    _compare_odds("Expert", played_positions(EXPERT, 200))
    _compare_odds("50 × 50 / 500", played_positions(Settings(50, 50, 500), 60))
    _compare_odds("one long frontier", hard_positions(3), repeats=1)

    print(f"\n{'ms':22}{'calls':>8}{'median':>10}{'95th':>10}{'most':>8}")
    met = list(hinted_positions(EXPERT, 40))
    _report("odds, Expert", analyse, met[::5])
    _report("hint, Expert", hint, met[::5])
    _report("  guesses alone", hint, [at for at in met if hint(at).action == "guess"])
    _report("odds, long frontier", analyse, hard_positions())
    _report("hint, long frontier", hint, hard_positions())


def _compare_odds(name, positions, repeats=3):
    times = []
    with Stopwatch() as watch:
        for position in positions:
            board = toollib_board(position), position.mines
            calls = (analyse, position), (_onboard, *board), (_enum, *board)
            times.append([watch.milliseconds(*call, repeats=repeats) for call in calls])
    ours, onboard, enum = map(median, zip(*times, strict=True))
    ratio = ours / min(onboard, enum)
    print(f"{name:22}{ours:8.2f}{onboard:10.2f}{enum:10.2f}{ratio:8.2f}")


def _report(name, function, positions):
    times = [milliseconds(function, position, repeats=2) for position in positions]
    high = percentile(times, 0.95)
    print(f"{name:22}{len(times):8}{median(times):10.2f}{high:10.2f}{max(times):8.2f}")


def _onboard(board, mines):
    ms_toollib.cal_probability_onboard(board, mines)


def _enum(board, mines):
    ms_toollib.cal_probability_enum(board, mines)


if __name__ == "__main__":
    main()
