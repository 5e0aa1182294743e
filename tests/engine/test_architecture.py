"""Imports point one way, and the engine keeps to itself."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import minesweeper

PACKAGE = Path(minesweeper.__file__).parent

# A module may import from its own layer and from those listed before it.
LAYERS = [
    "errors grid documents settings formats",
    "position",
    "solver hints",
    "layout dealing",
    "board record play scoring game",
    "sources links statistics backup review verdict",
    "bridge",
    "site cli __main__ __init__",
]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}
OUTSIDE_WORLD = {"js", "pyodide", "time", "pathlib", "io", "socket", "subprocess", "threading"}


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("part", sorted({part_of(path) for path in PACKAGE.rglob("*.py")}))
def test_imports_point_one_way_and_stay_in_the_standard_library(part):
    files = [path for path in PACKAGE.rglob("*.py") if part_of(path) == part]
    imported = [name for path in files for name in imports_of(path)]
    ours = {name[1] for name in imported if name[0] == "minesweeper"}
    assert [name for name in ours if LAYER_OF[name] > LAYER_OF[part]] == []
    if LAYER_OF[part] <= LAYER_OF["bridge"]:
        others = {name[0] for name in imported} - {"minesweeper"}
        assert others <= sys.stdlib_module_names - OUTSIDE_WORLD


def public(thing):
    names = {*dir(thing), *getattr(thing, "__annotations__", ())}
    return " ".join(sorted(name for name in names if not name.startswith("_")))


def test_the_public_names_change_only_on_purpose():
    """Each of these is promised for good. Add to the list with care, and never take from it."""
    assert " ".join(minesweeper.__all__) == (
        "BEGINNER EASY EXPERT HARD INTERMEDIATE MEDIUM Analysis DealingError FormatError Game Hint "
        "ImpossibleError Layout MinesweeperError MoveError Position Settings SettingsError "
        "TooComplexError analyse hint"
    )
    members = {
        "Settings": "height mines no_guess width",
        "Game": "chord dumps flag from_layout layout loads mines_left position reveal score "
        "seconds status undo",
        "Layout": "bbbv from_bytes from_rows height islands mines openings rows start width",
        "Position": "from_bytes from_rows height mines rows width",
        "Analysis": "mines probability safe",
        "Hint": "action cell clues look text",
    }
    assert {name: public(getattr(minesweeper, name)) for name in members} == members
