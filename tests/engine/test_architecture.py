"""Imports point one way, and the engine keeps to itself."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import minesweeper

PACKAGE = Path(minesweeper.__file__).parent
MODULES = sorted(PACKAGE.rglob("*.py"))

# A part may import from itself and from the lines above its own.
LAYERS = [
    "messages version",
    "errors",
    "formats",
    "core",
    "solver",
    "dealing",
    "rules",
    "coach ledger exchange routes",
    "game",
    "bridge site bots gym",
    "cli",
    "__main__ __init__",
]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}
OUTSIDE_THE_ENGINE = {"site", "cli", "__main__", "bots", "gym"}

# All that the engine may use of the standard library. None of it reaches a clock or a file.
PURE = """
  base64 bisect codecs collections contextlib copy dataclasses enum functools hashlib heapq
  itertools json math numbers operator re struct types typing urllib.parse zlib
  datetime.date importlib.import_module os.urandom random.Random
"""
# Ways out that need no import, or that come with something allowed above.
WAYS_OUT = {"open", "input", "print", "exec", "eval", "__import__", "__loader__", "today"}
# The catalogue is part of the package, and comes through the same loader as its code.
EXCEPTIONS = {"messages/catalogue.py": ["pkgutil.get_data"]}


def name_of(path):
    return path.relative_to(PACKAGE).as_posix()


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(tree, package="minesweeper"):
    """Dotted names. `import os` and then `os.urandom` gives "os.urandom"."""
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
    members = {
        node.value: f".{node.attr}" for node in ast.walk(tree) if isinstance(node, ast.Attribute)
    }
    used = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in modules]
    yield from (modules[node.id] + members.get(node, "") for node in used)
    yield from (modules[name] for name in modules.keys() - {node.id for node in used})


def imports_in(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    return set(imports_of(ast.parse(path.read_text(encoding="utf-8")), package))


def reaches_outside(source):
    tree = ast.parse(source)
    allowed = tuple(f"{name}." for name in ["minesweeper", *PURE.split()])
    imported = {
        name for name in imports_of(tree, "minesweeper.a.b") if not f"{name}.".startswith(allowed)
    }
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}
    return sorted(imported | names & WAYS_OUT)


@pytest.mark.parametrize("part", sorted(set(map(part_of, MODULES))))
def test_imports_point_one_way_and_stay_in_the_standard_library(part):
    imported = [
        name.split(".") for path in MODULES if part_of(path) == part for name in imports_in(path)
    ]
    ours = {name[1] for name in imported if name[0] == "minesweeper"} - {part}
    assert [name for name in ours if LAYER_OF[name] >= LAYER_OF[part]] == []
    in_pyodide = {"_frozen_importlib", "packed_importer"}  # the build puts ours in its library
    others = {name[0] for name in imported} - {"minesweeper", *in_pyodide}
    assert others - sys.stdlib_module_names == ({"gymnasium", "numpy"} if part == "gym" else set())


def test_the_engine_touches_no_clock_and_no_file():
    engine = [path for path in MODULES if part_of(path) not in OUTSIDE_THE_ENGINE]
    found = {name_of(path): reaches_outside(path.read_text(encoding="utf-8")) for path in engine}
    assert {name: ways for name, ways in found.items() if ways} == EXCEPTIONS


@pytest.mark.parametrize(
    "source",
    [
        "import datetime; datetime.datetime.now()",
        "from datetime import datetime",
        "from datetime import date; date.today()",
        "import os; os.listdir('.')",
        "import os as system; system.stat('.')",
        "import os; escape = os",
        "from time import monotonic",
        "import random; random.random()",
        "import pathlib",
        "open('file')",
        "import codecs; codecs.open('file')",
        "__import__('time')",
        "import js",
    ],
)
def test_that_check_notices_each_way_out(source):
    assert reaches_outside(source)


def test_the_solver_and_the_hints_never_see_the_mines():
    blind = [p for p in MODULES if part_of(p) == "solver" or name_of(p) == "coach/hints.py"]
    seen = {name for path in blind for name in imports_in(path)}
    assert [name for name in seen if ".layout." in name or ".rules." in name] == []


def public(thing):
    names = {*dir(thing), *getattr(thing, "__annotations__", ())}
    return " ".join(sorted(name for name in names if not name.startswith("_")))


def test_the_public_names_change_only_on_purpose():
    """Each of these is promised for good. Add to the list with care, and never take from it."""
    assert " ".join(minesweeper.__all__) == (
        "BEGINNER EASY EXPERT HARD INTERMEDIATE MEDIUM Analysis DealingError FormatError Game Hint "
        "ImpossibleError Layout MinesweeperError MoveError Position Settings SettingsError "
        "TooComplexError analyse bench grade hint review route"
    )
    members = {
        "Settings": "height logic mines no_guess width",
        "Game": "chord dumps elapsed_ms flag from_bytes from_layout helped layout link loads "
        "mines_left moves position reveal score seconds settings status to_bytes undo",
        "Layout": "bbbv from_bytes from_rows height islands mines openings rows start "
        "to_bytes width",
        "Position": "covered from_bytes from_rows height mines neighbours rows to_bytes width",
        "Analysis": "mines probability safe",
        "Hint": "action cell clues look steps technique text",
    }
    assert {name: public(getattr(minesweeper, name)) for name in members} == members
