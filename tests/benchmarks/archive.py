"""Time and memory for an archive of Expert replays, in the page and with the command."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.test_speed_coach import by_hints
from minesweeper import EXPERT, Game
from support.replays import replay_of
from support.standalone import player_at_new_site

from .startup import memory_mb

GAMES = 20


def write_archive(folder, files):
    """Each file is another game: one of a few, under the same name, with a longer last pause."""
    games = [by_hints(EXPERT, seed) for seed in range(GAMES)]
    for number in range(files):
        *moves, (at_ms, action, cell) = games[number % GAMES].moves
        game = Game.from_layout(games[number % GAMES].layout)
        for move in [*moves, (at_ms + 1000 * (number // GAMES), action, cell)]:
            getattr(game, move[1])(*move[2], at_ms=move[0])
        (folder / f"{number}.avf").write_bytes(replay_of(game, "avf", b"Ada"))


def main(files=200):
    with tempfile.TemporaryDirectory() as work:
        write_archive(folder := Path(work), files)
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "minesweeper", "review", work], check=True)
        native = time.perf_counter() - began
        most_mb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
        print(
            f"The command: {native:.0f} s, and {most_mb:.0f} MB in its largest process", flush=True
        )
        with player_at_new_site() as player:
            pid = player.browser.service.process.pid
            player.menu("open")
            sizes, began = [memory_mb(pid)], time.perf_counter()
            player.find("[type=file][multiple]").send_keys("\n".join(map(str, folder.iterdir())))
            while not player.find_all("dialog [role=status]"):
                time.sleep(1)
                sizes.append(memory_mb(pid))
            seconds = time.perf_counter() - began
            assert f"New games\n{files:,}" in player.text("dialog").replace(
                str(files), f"{files:,}"
            )
        print(f"The page: {seconds:.0f} s, or {seconds / native:.1f} times as long")
        print(f"The browser grew by {max(sizes) - sizes[0]:.0f} MB at most, from {sizes[0]:.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
