"""Packs Python for the browser: the interpreter, a trimmed library, and the engine's wheel."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import archives, downloads, programs
from .archives import Files

_PACKAGE = Path(__file__).parent.parent
_NATIVE_ONLY = ("site/", "cli/", "__main__.py", "gym.py")
_ENGLISH = "messages/en.json"  # an error is put into English as it is raised

# This wheel never leaves the site, where a hash of its contents tells one build from another.
_WHEEL_NAME, _WHEEL_VERSION = "minesweeper_engine", "1"
_WHEEL_TAG = f"py{downloads.PYTHON_VERSION.replace('.', '')}-none-any"
WHEEL_FILE = f"{_WHEEL_NAME}-{_WHEEL_VERSION}-{_WHEEL_TAG}.whl"


@dataclass(frozen=True)
class Runtime:
    """What web/python/boot.js starts from. Packed here, as many hosts compress only text."""

    wasm: bytes
    library: bytes
    engine: bytes


def pack_runtime(pyodide: Path, wasm: bytes, micropip: Path, work: Path) -> Runtime:
    """Have Pyodide compile the code, since bytecode suits only the Python that wrote it."""
    stage = work / "runtime"
    shutil.copytree(Path(__file__).with_name("in_pyodide"), stage)
    (stage / WHEEL_FILE).write_bytes(engine_wheel(_sources_for_the_game()))
    shutil.copy(micropip, stage)
    job = {"pyodide": pyodide, "stage": stage, "micropip": micropip.name, "engine": WHEEL_FILE}
    with ThreadPoolExecutor() as meanwhile:
        packing = meanwhile.submit(archives.xz_packed, wasm)
        programs.run_script("precompile.mjs", job, work, "compile the Python library")

    # xz over a zip that is not compressed is smaller than a compressed zip, and imports faster.
    library = archives.zipped(archives.read_folder(stage / "library"))
    engine = engine_wheel(archives.read_folder(stage / "engine") | _engine_files(_ENGLISH))
    return Runtime(
        wasm=packing.result(),
        library=archives.xz_packed(library),
        engine=archives.xz_packed(engine),
    )


def pack_whole_library(pyodide: Path) -> bytes:
    return archives.xz_packed(archives.zipped(archives.read_zip(pyodide / "python_stdlib.zip")))


def engine_sources() -> Files:
    """All of the package that runs in a browser."""
    return _engine_files("**/*.py") | _engine_files(_ENGLISH)


def _sources_for_the_game() -> Files:
    """The bridge needs no bots, and none of the public names."""
    sources = _engine_files("**/*.py") | {"minesweeper/__init__.py": b""}
    return {path: it for path, it in sources.items() if not path.startswith("minesweeper/bots/")}


def _engine_files(pattern: str) -> Files:
    return {
        f"{_PACKAGE.name}/{path}": source.replace(b"\r", b"")
        for path, source in archives.read_folder(_PACKAGE, pattern).items()
        if not path.startswith(_NATIVE_ONLY)
    }


def engine_wheel(files: Files) -> bytes:
    return archives.zipped(archives.wheel_contents(_WHEEL_NAME, _WHEEL_VERSION, _WHEEL_TAG, files))
