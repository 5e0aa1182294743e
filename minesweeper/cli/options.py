"""Arguments that several commands take."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..core.grid import Cell
from ..core.settings import LEVELS, LOGICS, Settings, level_settings
from ..formats.limits import MAX_REPLAY_BYTES

AddCommand = Callable[..., ArgumentParser]


def add_board(command: ArgumentParser, level: str) -> None:
    size = command.add_mutually_exclusive_group()
    size.add_argument("--level", type=str.lower, choices=LEVELS, help=f"default: {level}")
    size.add_argument("--size", type=_size, metavar="WxHxMINES", help="such as 30x16x170")
    command.add_argument("--no-guess", action="store_true", help="only boards that need no guess")
    command.add_argument(
        "--logic", choices=LOGICS, help="only boards of this grade, without guesses"
    )
    command.set_defaults(usual_level=level)


def settings_of(arguments: Namespace) -> Settings:
    size, level = arguments.size, arguments.level or arguments.usual_level
    settings = Settings(*size) if size else level_settings(level)
    return replace(settings, no_guess=arguments.no_guess, logic=arguments.logic)


def read_file(name: str) -> bytes:
    """Reads one byte past the limit at most, which is enough to refuse a file as too large."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return file.read(MAX_REPLAY_BYTES + 1)


def _whole_numbers(text: str, separator: str, example: str) -> list[int]:
    parts = text.lower().replace("×", "x").split(separator)
    if len(parts) != len(example.split(separator)) or not all(p.strip().isdecimal() for p in parts):
        raise ArgumentTypeError(f"{text!r} is not of the form {example}")
    return [int(part) for part in parts]


def _size(text: str) -> list[int]:
    return _whole_numbers(text, "x", "30x16x99")


def cell(text: str) -> Cell:
    x, y = _whole_numbers(text, ",", "4,4")
    return x, y
