"""Dealing boards that need no guess, beside ms-toollib and Simon Tatham's Mines."""

import os
import shutil
import subprocess
from contextlib import suppress
from statistics import mean, median

import ms_toollib

from minesweeper import DealingError, Settings
from minesweeper.dealing import deal

from .positions import START
from .stopwatch import Stopwatch, milliseconds, percentile

ROUNDS = 5
TRIES = 10
SHARES = (25, 30, 35, 40, 45)


def main():
    print("Mean ms for a board, and our time as a share of each peer's.")
    print(f"{'board':16}{'ours':>8}{'median':>8}{'95th':>8}{'ms-toollib':>16}{'Tatham':>16}")
    _compare(Settings(30, 16, 99, no_guess=True), 60, _toollib, _tatham)
    _compare(Settings(30, 16, 170, no_guess=True), 20, None, _tatham)
    _compare(Settings(100, 100, 2000, no_guess=True), 4, None, None)

    print("\nms to deal or to give up, on boards that are too dense")
    for size in (16, 16, 140), (30, 16, 240), (50, 50, 1200), (100, 100, 4000), (4, 100, 200):
        print(f"{_name(Settings(*size)):16}{milliseconds(_try, Settings(*size, True)):8.0f}")

    print(f"\nBoards dealt of {TRIES}, by the share of mines")
    print(f"{'':12}{''.join(f'{share:>5}%' for share in SHARES)}")
    for width, height in (9, 9), (16, 16), (30, 16), (30, 24), (50, 50), (100, 100):
        counts = [_dealt(width, height, share) for share in SHARES]
        print(f"{f'{width} × {height}':12}{''.join(f'{count:6}' for count in counts)}")


def _dealt(width, height, share):
    settings = Settings(width, height, width * height * share // 100, no_guess=True)
    return sum(_try(settings, seed) for seed in range(TRIES))


def _compare(settings, batch, *peers):
    """Take turns in batches, so that a busy spell on the machine slows all sides alike."""
    ours, theirs = [], [[] for _ in peers]
    for turn in range(ROUNDS):
        seeds = range(turn * batch, (turn + 1) * batch)
        ours += [milliseconds(deal, settings, START, seed) for seed in seeds]
        for peer, times in zip(peers, theirs, strict=True):
            if peer:
                times.append(peer(settings, seeds))
    print(f"{_name(settings):16}{mean(ours):8.1f}{median(ours):8.1f}", end="")
    print(f"{percentile(ours, 0.95):8.1f}", end="")
    for times in theirs:
        text = f"{mean(times):.1f} ({mean(ours) / mean(times):.2f})" if times else "not run"
        print(f"{text:>16}", end="")
    print()


def _toollib(settings, seeds):
    with Stopwatch() as watch:
        return mean(watch.milliseconds(_laymine, settings) for _ in seeds)


def _laymine(settings):
    ms_toollib.laymine_solvable(settings.height, settings.width, settings.mines, *START)


def _tatham(settings, seeds):
    """The time for a batch, less the time to start the program and deal one trivial board."""
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        raise SystemExit("This benchmark needs sgt-mines, from Debian's sgt-puzzles.")

    def generate(boards, game):
        command = [program, "--generate", str(boards), game]
        subprocess.run(command, check=True, capture_output=True, timeout=60)

    game = f"{settings.width}x{settings.height}n{settings.mines}#{seeds.start}"
    starting = milliseconds(generate, 1, "4x4n1", repeats=3)
    return (milliseconds(generate, len(seeds), game) - starting) / len(seeds)


def _try(settings, seed=0):
    with suppress(DealingError):
        return bool(deal(settings, START, seed))
    return False


def _name(settings):
    return f"{settings.width} × {settings.height} / {settings.mines}"


if __name__ == "__main__":
    main()
