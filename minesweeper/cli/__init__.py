"""The `minesweeper` command. Each file here adds its own subcommands."""

import argparse
import os
import sys
from collections.abc import Sequence

from ..errors import MinesweeperError
from ..site import BuildError
from ..version import VERSION
from . import analyse, bench, building, generate, reviewing


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return arguments.run(arguments) or 0
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (MinesweeperError, BuildError, OSError) as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="minesweeper", description="Minesweeper for the web.")
    parser.add_argument("--version", action="version", version=f"minesweeper {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (building, analyse, reviewing, generate, bench):
        module.add_commands(commands.add_parser)
    return parser
