"""`minesweeper generate`: boards for puzzle makers."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.grid import Cell
from ..core.layout import Layout
from ..core.settings import Settings
from ..errors import SettingsError
from ..formats import layouts
from ..game import Game
from .options import AddCommand, add_board, cell, settings_of


def add_commands(add: AddCommand) -> None:
    command = add("generate", help="write boards, each with its start cell")
    command.set_defaults(run=_run)
    add_board(command, "easy")
    command.add_argument("--seed", type=int, help="the same seed gives the same boards")
    command.add_argument("--count", type=int, default=1, help="default: 1")
    command.add_argument("--start", type=cell, metavar="X,Y", help="default: the centre")
    command.add_argument("--format", choices=layouts.ENDINGS, default="grid", help="default: grid")
    command.add_argument("--out", type=Path, metavar="DIR", help="write a file for each board")


def _run(arguments: Namespace) -> None:
    if arguments.count < 1:
        raise SettingsError(f"The count must be at least 1, not {arguments.count}.")
    if arguments.format == "mbf" and arguments.count > 1 and not arguments.out:
        raise SettingsError("An MBF file holds one board. Give --out DIR for several.")
    boards = _generate(settings_of(arguments), arguments.start, arguments.seed, arguments.count)
    _write(boards, arguments.format, arguments.out)


def _generate(
    settings: Settings, start: Cell | None, seed: int | None, count: int
) -> Iterator[Layout]:
    """Board n is the one that `Game(settings, seed + n)` deals."""
    for number in range(count):
        game = Game(settings, None if seed is None else seed + number)
        game.reveal(*(start or (settings.width // 2, settings.height // 2)))
        assert game.layout is not None
        yield game.layout


def _write(boards: Iterable[Layout], form: str, folder: Path | None) -> None:
    """To standard output, or to new files in `folder`."""
    for number, layout in enumerate(boards, 1):
        assert layout.start is not None
        x, y = layout.start
        data = layout.to_bytes(form)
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
