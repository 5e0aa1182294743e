"""The build from start to end: web/ and the engine go in, a folder of static files comes out."""

import hashlib
import tempfile
from pathlib import Path

from . import archives, downloads, output, pages, programs
from .archives import Files
from .bundle import ELEMENT, PAGES, bundle, worker_modules
from .errors import BuildError
from .interpreter import trimmed_interpreter
from .licenses import licenses
from .offline import with_plain_line_ends, with_service_worker
from .runtime import Runtime, pack_runtime

# An installed package carries web/ and LICENSE in this folder; a checkout has them at its root.
_HERE = Path(__file__).resolve().parent
_SOURCES = _HERE if (_HERE / "web").is_dir() else _HERE.parent.parent
WEB = _SOURCES / "web"

_COPIED = ("minesweeper.d.ts", "manifest.webmanifest", "icons/*")


def build(out: Path, *, web: Path = WEB, url: str | None = None) -> None:
    """Build the site into `out`, which must be new, empty, or the folder of an earlier build.

    `url` is the address that it will have, which only its link preview needs.
    """
    try:
        address = pages.folder_address(url) if url else ""
        output.check_folder(out)
        programs.require_node()
        with tempfile.TemporaryDirectory(prefix="minesweeper-") as work:
            files = _make_files(web, Path(work).resolve(), address)
        output.write_site(out, files)
    except OSError as error:
        raise BuildError(f"Could not build the site: {error}") from error
    print(f"Built the site in {out}", flush=True)


def _make_files(web: Path, work: Path, address: str) -> Files:
    """Every file of the site, with each asset ahead of the pages that refer to it."""
    pyodide = downloads.unpack(downloads.PYODIDE, work)
    esbuild = downloads.unpack(downloads.ESBUILD, work)
    xz = downloads.unpack(downloads.XZ, work)
    micropip = downloads.fetch(downloads.MICROPIP)

    print("Compiling the engine and the Python library", flush=True)
    interpreter = trimmed_interpreter(pyodide)
    runtime = pack_runtime(pyodide, interpreter.wasm, micropip, work)
    assets = _runtime_assets(runtime)

    print("Bundling the page", flush=True)
    sizes = {role: {"path": path, "size": len(data)} for role, (path, data) in assets.items()}
    bundles = bundle(web, esbuild, worker_modules(pyodide, interpreter, xz), sizes, work)

    notices = licenses(_SOURCES / "LICENSE", micropip)
    html = {name: (web / name).read_text(encoding="utf-8") for name in PAGES}
    files = dict(assets.values()) | bundles.assets
    for pattern in _COPIED:
        files |= archives.read_folder(web, pattern)
    files["licenses.txt"] = notices.encode()
    files[ELEMENT] = pages.element_module(bundles).encode()
    files |= {
        name: pages.hosted_page(text, bundles, address).encode() for name, text in html.items()
    }
    files = {path: with_plain_line_ends(path, data) for path, data in files.items()}
    files = with_service_worker(files, (web / "service-worker.js").read_text(encoding="utf-8"))

    # Added last, so that the service worker does not fetch a second copy of the whole game.
    single = pages.single_file(
        html["index.html"], bundles, runtime, files["icons/icon.svg"], notices
    )
    return files | {"minesweeper-offline.html": single.encode()}


def _runtime_assets(runtime: Runtime) -> dict[str, tuple[str, bytes]]:
    def asset(stem: str, ending: str, data: bytes) -> tuple[str, bytes]:
        return f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:10]}{ending}", data

    return {
        "wasm": asset("pyodide", ".wasm.bin", runtime.wasm),
        "library": asset("library", ".zip.bin", runtime.library),
        "engine": asset("engine", ".whl", runtime.engine),
    }
