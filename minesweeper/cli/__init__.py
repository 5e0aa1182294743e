"""The `minesweeper` command."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import site
from ..core.grid import Cell
from ..core.position import Position
from ..core.settings import LEVELS, LOGICS, Settings, level_settings
from ..errors import MinesweeperError, SettingsError
from ..formats.layouts import ENDINGS
from ..formats.limits import MAX_FILE_BYTES
from .generate import generate, write_boards
from .report import as_data, as_text


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (MinesweeperError, site.BuildError, OSError) as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="minesweeper", description="Minesweeper for the web.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="build the site")
    build.set_defaults(run=_build)
    serve = commands.add_parser("serve", help="build the site, serve it and open a browser")
    serve.set_defaults(run=_serve)
    for command in (build, serve):
        command.add_argument(
            "--out", type=Path, default="dist", metavar="DIR", help="default: dist"
        )
    build.add_argument("--url", help="the address that the site will have, for its link preview")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000, or any that is free")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")

    analyse = commands.add_parser("analyse", help="print the odds and a hint for a position")
    analyse.set_defaults(run=_analyse)
    analyse.add_argument("file", metavar="FILE", help="a .mine file, or - for standard input")
    analyse.add_argument("--json", action="store_true", help="print JSON")

    boards = commands.add_parser("generate", help="write boards, each with its start cell")
    boards.set_defaults(run=_generate)
    size = boards.add_mutually_exclusive_group()
    size.add_argument("--level", type=str.lower, choices=LEVELS, help="default: easy")
    size.add_argument("--size", type=_size, metavar="WxHxMINES", help="such as 30x16x170")
    boards.add_argument("--no-guess", action="store_true", help="only boards that need no guess")
    boards.add_argument(
        "--logic", choices=LOGICS, help="only boards of this grade, without guesses"
    )
    boards.add_argument("--seed", type=int, help="the same seed gives the same boards")
    boards.add_argument("--count", type=int, default=1, help="default: 1")
    boards.add_argument("--start", type=_cell, metavar="X,Y", help="default: the centre")
    boards.add_argument("--format", choices=ENDINGS, default="grid", help="default: grid")
    boards.add_argument("--out", type=Path, metavar="DIR", help="write a file for each board")
    return parser


def _whole_numbers(text: str, separator: str, example: str) -> list[int]:
    parts = text.lower().replace("×", "x").split(separator)
    if len(parts) != len(example.split(separator)) or not all(p.strip().isdecimal() for p in parts):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form {example}")
    return [int(part) for part in parts]


def _size(text: str) -> list[int]:
    return _whole_numbers(text, "x", "30x16x99")


def _cell(text: str) -> Cell:
    x, y = _whole_numbers(text, ",", "4,4")
    return x, y


def _build(arguments: argparse.Namespace) -> None:
    site.build(arguments.out, url=arguments.url)


def _serve(arguments: argparse.Namespace) -> None:
    site.build(arguments.out)
    site.serve(arguments.out, arguments.port, not arguments.no_browser)


def _analyse(arguments: argparse.Namespace) -> None:
    with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as file:
        position = Position.from_bytes(file.read(MAX_FILE_BYTES + 1))
    print(json.dumps(as_data(position)) if arguments.json else as_text(position))


def _generate(arguments: argparse.Namespace) -> None:
    if arguments.count < 1:
        raise SettingsError(f"The count must be at least 1, not {arguments.count}.")
    if arguments.format == "mbf" and arguments.count > 1 and not arguments.out:
        raise SettingsError("An MBF file holds one board. Give --out DIR for several.")
    size = arguments.size
    settings = Settings(*size) if size else level_settings(arguments.level or "easy")
    settings = replace(settings, no_guess=arguments.no_guess, logic=arguments.logic)
    layouts = generate(settings, arguments.start, arguments.seed, arguments.count)
    write_boards(layouts, arguments.format, arguments.out)
