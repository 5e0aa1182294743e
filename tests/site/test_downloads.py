"""Getting the pinned packages, with stand-ins for Node and npm on the PATH."""

import hashlib
import subprocess
import sys
import venv

import pytest

from minesweeper.site import BuildError, build, downloads
from support.toolbox import ROOT

PACKAGE = downloads.Package("npm", "example", "1.0", hashlib.sha256(b"pinned\n").hexdigest())


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Empties the PATH and the cache. `program(name, script)` puts a shell script on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("MINESWEEPER_CACHE", str(tmp_path / "cache"))

    def add(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "needs Node 20 or newer, and `node` is not on the PATH"),
        ({"node": "echo v18.19.0"}, "needs Node 20 or newer. This is Node v18.19.0"),
        ({"node": "echo v20.0.0"}, "needs npm"),
        ({"node": "echo v20.0.0", "npm": "echo offline; exit 1"}, "download pyodide .*\noffline"),
    ],
)
def test_the_build_says_what_is_missing(program, tmp_path, programs, message):
    for name, script in programs.items():
        program(name, script)
    with pytest.raises(BuildError, match=message):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_cached_package_needs_no_network(program):
    program("npm", "echo pinned > example-1.0.tgz")
    downloads.fetch(PACKAGE)
    program("npm", "exit 1")
    assert downloads.fetch(PACKAGE).read_text() == "pinned\n"


def test_a_damaged_cached_package_is_downloaded_again(program):
    program("npm", "echo pinned > example-1.0.tgz")
    downloads.fetch(PACKAGE).write_text("pin")
    assert downloads.fetch(PACKAGE).read_text() == "pinned\n"


def test_a_download_with_another_hash_is_refused_and_not_kept(program):
    program("npm", "echo altered > example-1.0.tgz")
    with pytest.raises(BuildError, match="not the pinned file"):
        downloads.fetch(PACKAGE)
    assert list(downloads.cache_folder().iterdir()) == []


def test_pip_is_found_from_an_environment_without_it(tmp_path):
    venv.create(tmp_path, with_pip=False, symlinks=sys.platform != "win32")
    script = "from minesweeper.site.programs import *; print(run([*pip(), '--version'], ''))"
    printed = subprocess.check_output([tmp_path / "bin/python", "-c", script], cwd=ROOT, text=True)
    assert printed.startswith("pip ")
