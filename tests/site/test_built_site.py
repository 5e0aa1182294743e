"""What a build holds, and that an installed package makes the same one."""

import lzma
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from minesweeper.site import BuildError, build
from minesweeper.site.archives import read_folder
from minesweeper.site.pages import folder_address
from support.hosting import STRICT_CSP
from support.toolbox import ROOT


def test_the_promised_files_are_at_the_root(site):
    promised = {"index.html", "embed.html", "minesweeper.js", "minesweeper-offline.html"}
    assert promised | {"minesweeper.d.ts"} <= {path.name for path in site.iterdir()}


def test_the_single_file_is_at_most_7_mb(site):
    assert (site / "minesweeper-offline.html").stat().st_size <= 7_000_000


@pytest.mark.parametrize("name", ["licenses.txt", "minesweeper-offline.html"])
def test_the_licences_travel_with_the_software(site, name):
    text = (site / name).read_text(encoding="utf-8")
    assert (ROOT / "LICENSE").read_text().strip() in text
    for notice in ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Emscripten authors"]:
        assert notice in text


def test_the_wheel_holds_the_compiled_engine_and_not_the_tools(site):
    (wheel,) = site.glob("assets/engine-*")
    with zipfile.ZipFile(lzma.open(wheel)) as archive:
        names = archive.namelist()
        packed = archive.read("minesweeper/packed")
    assert b"minesweeper/game.py" in packed
    assert re.findall(rb"minesweeper/(?:site|cli|bots|gym|__main__)\b", packed) == []
    assert [name for name in names if name.endswith(".py")] == []


def test_the_docs_state_the_policy_that_is_tested():
    assert STRICT_CSP in " ".join((ROOT / "docs" / "hosting.md").read_text("utf-8").split())


def test_an_installed_package_builds_the_same_site_anywhere_without_npm(site, tmp_path):
    """Also with Windows line endings, and with brackets in the temporary folder's path."""
    installed = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", installed, ROOT], check=True)
    for path in installed.glob("minesweeper/**/*"):
        if path.is_file() and b"\0" not in path.read_bytes():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "temp (1)").mkdir()
    (tmp_path / "node").symlink_to(shutil.which("node"))

    environment = os.environ | {
        "PYTHONPATH": str(installed),
        "PATH": str(tmp_path),
        "TMPDIR": str(tmp_path / "temp (1)"),
        "PIP_NO_INDEX": "1",
    }
    command = [installed / "bin" / "minesweeper", "build"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    ours, theirs = read_folder(site), read_folder(tmp_path / "dist")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_the_link_preview_has_its_picture_at_the_sites_address_if_that_is_given(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert (site / re.search(r'"og:image" content="(.+?)"', page)[1]).exists()
    assert folder_address("https://example.org/mines") == "https://example.org/mines/"
    with pytest.raises(BuildError, match="not a folder's address"):
        build(site.parent / "never", url='example.org/"')
