"""`minesweeper generate`: boards for puzzle makers."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.grid import Cell
from ..core.layout import Layout
from ..core.settings import Settings
from ..formats import layouts
from ..game import Game


def generate(
    settings: Settings, start: Cell | None, seed: int | None, count: int
) -> Iterator[Layout]:
    """Board n is the one that `Game(settings, seed + n)` deals."""
    for number in range(count):
        game = Game(settings, None if seed is None else seed + number)
        game.reveal(*(start or (settings.width // 2, settings.height // 2)))
        assert game.layout is not None
        yield game.layout


def write_boards(boards: Iterable[Layout], form: str, folder: Path | None) -> None:
    """To standard output, or to new files in `folder`."""
    for number, layout in enumerate(boards, 1):
        assert layout.start is not None
        x, y = layout.start
        data = layouts.write(form, layout.rows, layout.start)
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            # MBF has no place for the start cell, so the name carries it.
            path = folder / f"board-{number}-start-{x}-{y}.{layouts.ENDINGS[form]}"
            if path.exists():
                raise FileExistsError(f"{path} is there already. Choose another folder.")
            path.write_bytes(data)
            print(path)
        else:
            gap = b"\n" if form == "grid" and number > 1 else b""
            sys.stdout.buffer.write(gap + data)
            sys.stdout.flush()
            if form == "mbf":
                print(f"start {x},{y}", file=sys.stderr)
