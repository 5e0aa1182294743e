"""The page's imports point one way, and what loads on first use stays out of the first paint."""

import re

import pytest

from support.toolbox import ROOT

WEB = ROOT / "web"
FILES = sorted(path for path in WEB.rglob("*") if path.suffix in (".js", ".ts"))
MODES = sorted(path.name for path in (WEB / "element" / "modes").iterdir() if path.is_dir())

# A part may import from itself and from the lines above its own. Types count as imports.
LAYERS = [
    "python",
    "element/ui",
    "element/engine",
    "element/storage element/board",
    "element/ledger",
    "element/modes",
    " ".join(f"element/modes/{mode}" for mode in MODES) + " element/dialogs",
    "element/shell",
    "element",
    ".",
    "pages",
]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}


def part_of(path):
    return path.parent.relative_to(WEB).as_posix()


def imported_by(path, pattern=r"""(?:from |import\(?\s?)"(\.[^"]+\.(?:js|css))\""""):
    names = re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    return {(path.parent / name).resolve() for name in names}


@pytest.mark.parametrize("part", sorted(set(map(part_of, FILES))))
def test_imports_point_one_way(part):
    backwards = {
        (path.name, other.name)
        for path in FILES
        if part_of(path) == part
        for other in imported_by(path)
        if part_of(other) != part and LAYER_OF[part_of(other)] >= LAYER_OF[part]
    }
    # The element implements the published types, which stand beside its entry point.
    assert backwards <= {("element.js", "minesweeper.js")}


def test_only_play_and_no_dialog_is_in_the_first_paint():
    reached = [WEB / "pages" / "home.js"]
    for path in reached:
        static = imported_by(path, r"""^import (?:[^";]+ from )?"(\.[^"]+\.js)";""")
        reached += static - set(reached)
    parts = set(map(part_of, reached))
    assert {part for part in parts if re.search("modes/|dialogs", part)} == {"element/modes/play"}


@pytest.mark.parametrize("mode", MODES)
def test_a_mode_has_its_controller_panel_css_and_bridge_file(mode):
    names = {path.name for path in (WEB / "element" / "modes" / mode).iterdir()}
    assert {f"{mode}.js", f"{mode}-panel.js", f"{mode}.css"} <= names
    assert (ROOT / "minesweeper" / "bridge" / "requests" / f"{mode}.py").exists()
