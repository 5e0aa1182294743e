"""Runs inside Pyodide: finds the modules that the game needs, and compiles them into /stage.

The method is a rehearsal. Do what the worker does, import whatever else the engine could ask for,
and keep each module that Python loaded on the way.
"""

import ast
import codecs
import contextlib
import importlib
import importlib.machinery
import importlib.util
import marshal
import re
import site
import sys
import traceback
import zipfile
from pathlib import Path
from types import CodeType

STAGE = Path("/stage")
SITE_PACKAGES = Path(site.getsitepackages()[0])

# Modules that the standard library imports only when a certain function is first called.
IMPORTED_BY_CALLING = {
    "strptime": ["_strptime"],
    "detect_encoding": [
        f"encodings.utf_{name}"
        for name in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")
    ],
}


async def main(micropip_wheel: str, engine_wheel: str) -> None:
    with zipfile.ZipFile(STAGE / micropip_wheel) as archive:
        archive.extractall(SITE_PACKAGES)
    importlib.invalidate_caches()
    await importlib.import_module("micropip").install(f"emfs:{STAGE / engine_wheel}")

    engine = {}
    for path in sorted(SITE_PACKAGES.glob("minesweeper/**/*.py")):
        file = path.relative_to(SITE_PACKAGES)
        source = path.read_text(encoding="utf-8")
        load_needs(source, package=".".join(file.parent.parts))
        name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        engine[name] = compile(source, str(file), "exec", optimize=2)
    write_engine(engine, STAGE / "engine")
    rehearse_failure()
    write_library(STAGE / "library")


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
                for needed in IMPORTED_BY_CALLING[name]:
                    importlib.import_module(needed)
            case ast.Constant(value=str(text)):
                with contextlib.suppress(LookupError, ValueError):
                    codecs.lookup(text)


def rehearse_failure() -> None:
    """Reporting a bug needs modules of its own, and must not fail for lack of them."""
    try:
        sys.modules["sys"].no_such_attribute  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def write_engine(modules: dict[str, CodeType], folder: Path) -> None:
    write_bytecode(staged("engine_init.py", "minesweeper/__init__.py"), folder)
    write_bytecode(staged("packed_importer.py"), folder)
    (folder / "minesweeper" / "packed").write_bytes(marshal.dumps(modules))


def write_library(folder: Path) -> None:
    """Write what sitecustomize.py loads, and as ordinary files whatever must load before it."""
    for name in ("packed_importer.py", "sitecustomize.py", "preload.py"):
        write_bytecode(staged(name), folder)
    packed = {}
    for name, code in loaded_library().items():
        if name.split(".")[0] == "encodings":
            write_bytecode(code, folder)
        else:
            packed[name] = code
    (folder / "packed").write_bytes(marshal.dumps((packed, compiled_patterns())))


def loaded_library() -> dict[str, CodeType]:
    """Each loaded module, without docstrings, but for the engine and what Python has built in."""
    library = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not spec or spec.name.split(".")[0] == "minesweeper":
            continue
        if spec.has_location:
            file = Path(spec.origin).relative_to(getattr(spec.loader, "archive", SITE_PACKAGES))
            source = spec.loader.get_source(spec.name)
        elif isinstance(spec.loader, importlib.machinery.NamespaceLoader):
            file, source = Path(*spec.name.split("."), "__init__.py"), ""
        else:
            continue
        library[spec.name] = compile(source, str(file), "exec", optimize=2)
    return library


def compiled_patterns() -> list[object]:
    """Each regular expression used so far, with the arguments that its C object is made from."""
    internals = vars(re)
    # With this stand-in for its last step, the compiler hands back those arguments.
    internals["_compiler"]._sre.compile = lambda *arguments: arguments
    patterns: list[object] = []
    for _, pattern, flags in internals["_cache"]:
        _, all_flags, code, *groups = internals["_compiler"].compile(pattern, flags)
        arguments = (pattern, int(all_flags), [*map(int, code)], *groups)
        patterns.append((pattern, int(flags), arguments))
    return patterns


def staged(name: str, new_name: str = "") -> CodeType:
    """A file from in_pyodide/, compiled."""
    return compile((STAGE / name).read_text(encoding="utf-8"), new_name or name, "exec", optimize=2)


def write_bytecode(code: CodeType, folder: Path) -> None:
    target = folder / Path(code.co_filename).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    # The zeros stand for flags, date and size, which matter only when there is source beside it.
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
