"""The page's imports point one way."""

import re
from graphlib import TopologicalSorter

import pytest

from support.toolbox import ROOT

WEB = ROOT / "web"
FILES = sorted(path for path in WEB.rglob("*") if path.suffix in (".js", ".jsx", ".ts"))
MODES = sorted(path.name for path in (WEB / "element" / "modes").iterdir() if path.is_dir())

# A part may import from itself and from the lines above its own. Types count as imports.
LAYERS = [
    "python",
    "element/i18n",
    "element/ui",
    "element/bridge",
    "element/storage element/board",
    "element/ledger element/proof-steps element/speed",
    "element/modes",
    " ".join(f"element/modes/{mode}" for mode in MODES),
    "element/dialogs",
    "element",
    ".",
    "bots",
    "pages",
]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}

WITH_TYPES = r"""(?:from |import\(?\s?)"(\.[^"]+\.(?:jsx?|css))\""""
CODE_ONLY = r"""^(?:import|export) (?:[^";]+ from )?"(\.[^"]+\.jsx?)";"""


def part_of(path):
    return path.parent.relative_to(WEB).as_posix()


def imported_by(path, pattern):
    names = re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    return {(path.parent / name).resolve() for name in names}


@pytest.mark.parametrize("part", sorted(set(map(part_of, FILES))))
def test_imports_point_one_way(part):
    backwards = {
        (path.name, other.name)
        for path in FILES
        if part_of(path) == part
        for other in imported_by(path, WITH_TYPES)
        if part_of(other) != part and LAYER_OF[part_of(other)] >= LAYER_OF[part]
    }
    # These implement the published types, which stand beside the entry point.
    assert backwards <= {("element.js", "minesweeper.js"), ("app.js", "minesweeper.js")}


def test_no_files_import_each_other_in_a_circle():
    imports = {path: imported_by(path, CODE_ONLY) for path in FILES if path.suffix != ".ts"}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index(WEB / "element/bridge/ask.js") < order.index(WEB / "element/app.js")


@pytest.mark.parametrize("mode", MODES)
def test_a_mode_has_its_controller_view_style_and_bridge_file(mode):
    names = {path.name for path in (WEB / "element" / "modes" / mode).iterdir()}
    assert {"ctrl.js", "view.jsx", "style.css"} <= names
    assert (ROOT / "minesweeper" / "bridge" / "requests" / f"{mode}.py").exists()
