"""The build from start to end: web/ and the engine go in, a folder of static files comes out."""

import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import archives, output, pages, programs
from .archives import Files
from .bundle import ELEMENT, PAGES, bundle_site
from .errors import BuildError
from .ingredients import WEB, Ingredients, prepare
from .offline import with_plain_line_ends, with_service_worker
from .package import package_files
from .wheel import whole_wheel
from .workshop import workshop_files

_COPIED = ("minesweeper.d.ts", "manifest.webmanifest", "icons/*")


def build(out: Path, *, web: Path = WEB, url: str | None = None) -> None:
    """Build the site into `out`, which must be new, empty, or the folder of an earlier build.

    `url` is the address that it will have, which only its link preview needs.
    """
    _build("site", _site_files, out, web, url)


def build_package(out: Path, *, url: str | None = None) -> None:
    """Write the npm package into `out`. Its share links begin with `url`."""
    _build("package", package_files, out, WEB, url)


def _build(
    what: str, make: Callable[[Ingredients, str], Files], out: Path, web: Path, url: str | None
) -> None:
    try:
        address = pages.folder_address(url) if url else ""
        output.check_folder(out)
        programs.require_node()
        with tempfile.TemporaryDirectory(prefix="minesweeper-") as work:
            files = make(prepare(web, Path(work).resolve()), address)
        output.write_site(out, files)
    except OSError as error:
        raise BuildError(f"Could not build the {what}: {error}") from error
    print(f"Built the {what} in {out}", flush=True)


def _site_files(parts: Ingredients, address: str) -> Files:
    """Every file of the site, with each asset ahead of the pages that refer to it."""
    web = parts.web
    with ThreadPoolExecutor() as meanwhile:
        making = meanwhile.submit(workshop_files, parts, address)
        bundles, scripts = bundle_site(parts)
    workshop = making.result()
    html = {name: (web / name).read_text(encoding="utf-8") for name in PAGES}
    files = dict(parts.runtime_files.values()) | bundles.assets | workshop.files
    for pattern in _COPIED:
        files |= archives.read_folder(web, pattern)
    files["licenses.txt"] = (parts.licenses + workshop.licenses).encode()
    files[ELEMENT] = pages.element_module(bundles).encode()
    files |= {
        name: pages.hosted_page(text, bundles, address).encode() for name, text in html.items()
    }
    files = {path: with_plain_line_ends(path, data) for path, data in files.items()}
    files = with_service_worker(files, (web / "service-worker.js").read_text(encoding="utf-8"))

    # Added last, so that the service worker does not fetch more copies of the whole game.
    single = pages.single_file(
        html["index.html"], bundles, scripts, parts.runtime, files["icons/icon.svg"], parts.licenses
    )
    return files | {"minesweeper-offline.html": single.encode()} | whole_wheel(web)
