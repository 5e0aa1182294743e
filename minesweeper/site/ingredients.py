"""What the site and the npm package are both made from."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import downloads
from .generated import worker_modules
from .interpreter import trimmed_interpreter
from .licenses import licenses
from .runtime import Runtime, pack_runtime, pack_whole_library

# An installed package carries web/ and LICENSE in this folder; a checkout has them at its root.
_HERE = Path(__file__).resolve().parent
_SOURCES = _HERE if (_HERE / "web").is_dir() else _HERE.parent.parent
WEB, LICENSE = _SOURCES / "web", _SOURCES / "LICENSE"


@dataclass(frozen=True)
class Ingredients:
    web: Path
    work: Path  # a temporary folder
    esbuild: Path
    runtime: Runtime
    whole_library: bytes  # the workshop's
    worker_modules: dict[str, str]
    libraries: dict[str, str]  # the page's, by the name that it imports
    licenses: str

    @property
    def runtime_files(self) -> dict[str, tuple[str, bytes]]:
        """By role: the file's path on a site, and its bytes."""
        return {
            "wasm": asset("pyodide", ".wasm.bin", self.runtime.wasm),
            "library": asset("library", ".zip.bin", self.runtime.library),
            "engine": asset("engine", ".whl.bin", self.runtime.engine),
        }


def prepare(web: Path, work: Path) -> Ingredients:
    pyodide = downloads.unpack(downloads.PYODIDE, work)
    esbuild = downloads.unpack(downloads.ESBUILD, work)
    xz = downloads.unpack(downloads.XZ, work)
    idb = downloads.unpack(downloads.IDB, work)
    preact = downloads.unpack(downloads.PREACT, work)
    micropip = downloads.fetch(downloads.MICROPIP)

    libraries = {
        "idb": idb / "build/index.js",
        "preact": preact / "dist/preact.module.js",
        "preact/hooks": preact / "hooks/dist/hooks.module.js",
        "preact/jsx-runtime": preact / "jsx-runtime/dist/jsxRuntime.module.js",
    }

    print("Compiling the engine and the Python library", flush=True)
    interpreter = trimmed_interpreter(pyodide)
    with ThreadPoolExecutor() as meanwhile:
        packing = meanwhile.submit(pack_whole_library, pyodide)
        runtime = pack_runtime(pyodide, interpreter.wasm, micropip, work)
    return Ingredients(
        web=web,
        work=work,
        esbuild=esbuild,
        runtime=runtime,
        whole_library=packing.result(),
        worker_modules=worker_modules(pyodide, interpreter, xz),
        libraries={name: path.read_text(encoding="utf-8") for name, path in libraries.items()},
        licenses=licenses(LICENSE, micropip, {downloads.IDB: idb, downloads.PREACT: preact}),
    )


def asset(stem: str, ending: str, data: bytes) -> tuple[str, bytes]:
    return f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:10]}{ending}", data
