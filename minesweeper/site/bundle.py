"""Bundles the JavaScript and CSS of web/, and writes the modules of facts that they import."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.settings import CLEAR_CELLS, LEVELS, MIN_SIDE
from ..formats.limits import MAX_SIDE
from . import archives, programs
from .archives import Files
from .interpreter import Interpreter
from .runtime import WHEEL_FILE
from .words import words_module

PAGES = {"index.html": "home", "embed.html": "embed", "embedding.html": "embedding"}
ELEMENT = "minesweeper.js"


@dataclass(frozen=True)
class Bundles:
    assets: Files  # for the site, each named after its contents
    outputs: dict[str, list[str]]  # by source file: its asset, then the assets that one imports
    worker: str  # for the single file, as is the next
    single_script: str


def bundle(
    web: Path,
    esbuild: Path,
    for_worker: Mapping[str, str],
    downloads: Mapping[str, object],
    work: Path,
) -> Bundles:
    """`downloads` tells the hosted page where the runtime's files are, and their sizes."""
    out = work / "bundles"
    job = {
        "web": web,
        "out": out,
        "esbuild": esbuild,
        "scripts": [ELEMENT, *(f"pages/{name}.js" for name in PAGES.values())],
        "styles": [f"pages/{path.name}" for path in _page_styles(web)],
        "singleScript": f"pages/{PAGES['index.html']}.js",
        "workerModules": for_worker,
        "element": ELEMENT,
        "pageModules": {
            "#first-words": words_module(first=True),
            "#later-words": words_module(first=False),
            **_mode_modules(web),
        },
        "hostedFacts": _module(
            BOARDS=json.dumps(_boards()),
            SINGLE_FILE="false",
            SITE_URL='new URL("../", import.meta.url).href',  # every bundle lives in assets/
            DOWNLOADS=json.dumps(downloads),
        ),
        "singleFacts": _module(
            BOARDS=json.dumps(_boards()),
            SINGLE_FILE="true",
            SITE_URL="location.href.split(/[?#]/)[0]",
            DOWNLOADS="{}",
            WORKER='""',
        ),
    }
    programs.run_script("bundle.mjs", job, work, "bundle the page")

    worker = archives.read_folder(out / "worker")
    (worker_script,) = worker.values()
    (single_script,) = archives.read_folder(out / "single").values()
    hosted = archives.read_folder(out / "hosted") | worker
    entries = json.loads((out / "entries.json").read_bytes())
    return Bundles(
        assets={f"assets/{name}": data for name, data in hosted.items()},
        outputs={source: [f"assets/{name}" for name in names] for source, names in entries.items()},
        worker=worker_script.decode(),
        single_script=single_script.decode(),
    )


def worker_modules(pyodide: Path, interpreter: Interpreter, xz: Path) -> dict[str, str]:
    """As text, because esbuild hashes a file's path too, and these are in a temporary folder."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "#pyodide": interpreter.loader,
        "#pyodide-module": interpreter.script,
        "#pyodide-facts": _module(LOCK_INFO=json.dumps(lock["info"]), WHEEL_FILE=repr(WHEEL_FILE)),
        "#xz": (xz / "dist" / "package" / "xz-decompress.js").read_text(encoding="utf-8"),
        "stream/web": "",  # which that asks for, and uses only in an old Node
    }


def _mode_modules(web: Path) -> dict[str, str]:
    """A mode is found by its folder, so that adding one changes no list."""
    folders = sorted(path for path in (web / "element" / "modes").iterdir() if path.is_dir())
    names = [folder.name for folder in folders]
    loaders = [
        f'"{name}": () => import("./element/modes/{name}/{name}.js")'
        for name in names
        if name != "play"
    ]
    menus = [f"element/modes/{name}/{name}-menu.js" for name in names]
    menus = [menu for menu in menus if (web / menu).exists()]
    imports = [f'import {{ entries as menu{n} }} from "./{menu}";' for n, menu in enumerate(menus)]
    listed = ", ".join(f"menu{n}" for n in range(len(menus)))
    return {
        "#modes": _module(MODES=f"{{{', '.join(loaders)}}}"),
        "#mode-menus": "".join(imports) + _module(MENUS=f"[{listed}]"),
    }


def _page_styles(web: Path) -> list[Path]:
    return [path for name in PAGES.values() if (path := web / "pages" / f"{name}.css").exists()]


def _boards() -> dict[str, object]:
    """What the page must know to draw a covered board before Python is up."""
    levels = {
        name: {"columns": columns, "rows": rows, "mines": mines}
        for name, (columns, rows, mines) in LEVELS.items()
    }
    return {"levels": levels, "minSide": MIN_SIDE, "maxSide": MAX_SIDE, "clearCells": CLEAR_CELLS}


def _module(**expressions: str) -> str:
    return "".join(f"export const {name} = {value};\n" for name, value in expressions.items())
