"""Writes the modules that web/ imports by a name such as `#modes`. web/*.d.ts has their types."""

import json
from collections.abc import Mapping
from pathlib import Path

from ..core.settings import CLEAR_CELLS, LEVELS, MIN_SIDE
from ..formats.limits import MAX_BACKUP_BYTES, MAX_SIDE
from .interpreter import Interpreter
from .runtime import WHEEL_FILE
from .words import CATALOGUES, word_modules

SITE_URL_IN_ASSETS = 'new URL("../", import.meta.url).href'  # where every bundle lives


def page_modules(web: Path) -> dict[str, str]:
    return word_modules(CATALOGUES) | _mode_modules(web)


def build_facts(
    site_url: str, files: Mapping[str, tuple[str, bytes]], home_url: str | None = None
) -> dict[str, str]:
    """Each address is JavaScript. bundle.mjs adds what only it knows."""
    sizes = {role: {"path": path, "size": len(data)} for role, (path, data) in files.items()}
    build = module_of(
        BOARDS=json.dumps(_boards()),
        MAX_BACKUP_BYTES=str(MAX_BACKUP_BYTES),
        SINGLE_FILE=json.dumps(not files),
        SITE_URL=site_url,
        HOME_URL=home_url or "SITE_URL",
        importAddress="(address) => import(address)",
    )
    return {"#build": build, "#downloads": module_of(DOWNLOADS=json.dumps(sizes))}


def worker_modules(pyodide: Path, interpreter: Interpreter, xz: Path) -> dict[str, str]:
    """As text, because esbuild hashes a file's path too, and these are in a temporary folder."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "#pyodide": interpreter.loader,
        "#pyodide-module": interpreter.script,
        "#pyodide-facts": module_of(
            LOCK_INFO=json.dumps(lock["info"]), WHEEL_FILE=repr(WHEEL_FILE)
        ),
        "#xz": (xz / "dist" / "package" / "xz-decompress.js").read_text(encoding="utf-8"),
        "stream/web": "",  # xz-decompress imports it, but uses it only in an old Node
    }


def _mode_modules(web: Path) -> dict[str, str]:
    """A mode is found by its folder, so that adding one changes no list."""
    folders = sorted(path for path in (web / "element" / "modes").iterdir() if path.is_dir())
    imports, modes = [], []
    for at, name in enumerate(folder.name for folder in folders if folder.name != "play"):
        imports += [
            f'import {{ Ctrl as Ctrl{at} }} from "./element/modes/{name}/ctrl.js";',
            f'import {{ View as View{at} }} from "./element/modes/{name}/view.jsx";',
            f'import css{at} from "./element/modes/{name}/style.css";',
        ]
        modes.append(f'"{name}": {{ Ctrl: Ctrl{at}, View: View{at}, css: css{at} }}')
    return {"#modes": "".join(imports) + module_of(MODES=f"{{{', '.join(modes)}}}")}


def _boards() -> dict[str, object]:
    """What the page must know to draw a covered board before Python is up."""
    levels = {
        name: {"columns": columns, "rows": rows, "mines": mines}
        for name, (columns, rows, mines) in LEVELS.items()
    }
    return {"levels": levels, "minSide": MIN_SIDE, "maxSide": MAX_SIDE, "clearCells": CLEAR_CELLS}


def module_of(**expressions: str) -> str:
    return "".join(f"export const {name} = {value};\n" for name, value in expressions.items())
