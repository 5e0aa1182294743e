"""Runs inside Pyodide: finds the modules that the game needs, and compiles them into /stage.

The method is a rehearsal. Do what the worker does, import whatever else the engine could ask for,
and keep each module that Python loaded on the way.
"""

import ast
import codecs
import contextlib
import importlib
import importlib.util
import marshal
import site
import sys
import traceback
import zipfile
from pathlib import Path

STAGE = Path("/stage")
SITE_PACKAGES = Path(site.getsitepackages()[0])

# Modules that the standard library imports only when a certain function is first called.
IMPORTED_BY_CALLING = {"strptime": "_strptime"}


async def main(micropip_wheel: str, engine_wheel: str) -> None:
    with zipfile.ZipFile(STAGE / micropip_wheel) as archive:
        archive.extractall(SITE_PACKAGES)
    importlib.invalidate_caches()
    await importlib.import_module("micropip").install(f"emfs:{STAGE / engine_wheel}")

    for path in sorted(SITE_PACKAGES.glob("minesweeper/**/*.py")):
        name = path.relative_to(SITE_PACKAGES)
        source = path.read_text(encoding="utf-8")
        load_needs(source, package=".".join(name.parent.parts))
        write_bytecode(source, name, STAGE / "engine", optimize=0)
    rehearse_failure()

    for name, source in loaded_library().items():
        write_bytecode(source, name, STAGE / "library", optimize=2)


def load_needs(source: str, package: str) -> None:
    """Load every module and codec that this code names, even inside its functions."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    importlib.import_module(alias.name)
            case ast.ImportFrom(module=module, names=aliases, level=level):
                names = [alias.name for alias in aliases]
                __import__(module or "", {"__package__": package}, None, names, level)
            case ast.Attribute(attr=name) if name in IMPORTED_BY_CALLING:
                importlib.import_module(IMPORTED_BY_CALLING[name])
            case ast.Constant(value=str(text)):
                with contextlib.suppress(LookupError, ValueError):
                    codecs.lookup(text)


def rehearse_failure() -> None:
    """Reporting a bug needs modules of its own, and must not fail for lack of them."""
    try:
        sys.modules["sys"].no_such_attribute  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def loaded_library() -> dict[Path, str]:
    """The source of each loaded module, but for the engine's and those built into Python."""
    sources = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not (spec and spec.has_location) or spec.name.split(".")[0] == "minesweeper":
            continue
        root = getattr(spec.loader, "archive", SITE_PACKAGES)
        sources[Path(spec.origin).relative_to(root)] = spec.loader.get_source(spec.name)
    return sources


def write_bytecode(source: str, name: Path, folder: Path, optimize: int) -> None:
    code = compile(source, str(name), "exec", dont_inherit=True, optimize=optimize)
    target = folder / name.with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    # The zeros stand for flags, date and size, which matter only when there is source beside it.
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
