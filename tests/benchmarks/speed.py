"""The route beside ms-toollib's ZiNi, and a review beside that of the second release."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from engine.test_route import dealt, zini
from engine.test_speed_coach import by_hints
from minesweeper import EXPERT, INTERMEDIATE, Game, Settings, route
from support.releases import SECOND_RELEASE, unpack_release
from support.toolbox import ROOT

from .stopwatch import milliseconds

REVIEW = """
import json, sys, time
from minesweeper import Game, review
times, found = [], []
for record in json.load(sys.stdin):
    game, began = Game.loads(record), time.perf_counter()
    found.append([(move.mark, move.technique) for move in review(game).moves])
    times.append(1000 * (time.perf_counter() - began))
print(json.dumps([times, found]))
"""


def reviewed_in(folder, records):
    run = subprocess.run(
        [sys.executable, "-c", REVIEW],
        cwd=folder,
        input=json.dumps(records).encode(),
        capture_output=True,
        check=True,
    )
    return json.loads(run.stdout)


def main(folder=None):
    """With a folder of replays, its Expert games are the ones that are reviewed."""
    print(f"\n{'Route':<16}{'clicks':>8}{'ZiNi':>8}{'ratio':>7}{'ms':>7}{'a cell':>8}")
    for settings, boards in [(INTERMEDIATE, 20), (EXPERT, 20), (Settings(100, 100, 2000), 2)]:
        layouts = [dealt(settings, seed) for seed in range(boards)]
        ours, theirs = mean(len(route(it)) for it in layouts), mean(map(zini, layouts))
        ms = median(milliseconds(route, it) for it in layouts)
        size = f"{settings.width}x{settings.height}x{settings.mines}"
        each = ms / (settings.width * settings.height)
        print(f"{size:<16}{ours:8.1f}{theirs:8.1f}{ours / theirs:7.3f}{ms:7.0f}{each:8.2f}")

    if folder:
        games = [Game.from_bytes(path.read_bytes()) for path in Path(folder).rglob("*.?vf")]
    else:
        games = [by_hints(EXPERT, seed) for seed in range(20)]
    records = [game.dumps() for game in games if game.layout.mines == EXPERT.mines]
    with tempfile.TemporaryDirectory() as old:
        before, then = reviewed_in(unpack_release(SECOND_RELEASE, Path(old)), records)
    after, now = reviewed_in(ROOT, records)
    assert now == then, "the marks or the techniques differ"
    print(f"A review of Expert: {mean(after):.0f} ms, and {mean(before):.0f} in {SECOND_RELEASE}")
    print(f"That is {mean(before) / mean(after):.1f} times as fast, over {len(records)} games")


if __name__ == "__main__":
    main(*sys.argv[1:])
