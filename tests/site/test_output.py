"""The build touches nothing in its folder but its own files."""

import pytest

from minesweeper.site import BuildError, build
from minesweeper.site.archives import read_folder
from minesweeper.site.output import write_site


def test_a_folder_of_other_files_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(BuildError, match="did not make"):
        build(tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(BuildError, match="not a folder"):
        build(tmp_path / "site")


def test_a_second_build_removes_its_old_files_and_keeps_the_owners(tmp_path):
    write_site(tmp_path, {"assets/old.js": b"", "index.html": b"old"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "assets" / "photo.jpg").write_text("mine")

    write_site(tmp_path, {"assets/new.js": b"", "index.html": b"new"})

    files = read_folder(tmp_path)
    del files[".minesweeper-site"]
    assert files == {
        "CNAME": b"mine",
        "assets/new.js": b"",
        "assets/photo.jpg": b"mine",
        "index.html": b"new",
    }


def test_a_damaged_inventory_removes_nothing_outside_the_folder(tmp_path):
    write_site(tmp_path / "site", {"index.html": b""})
    (tmp_path / "site" / ".minesweeper-site").write_text("../notes.txt")
    (tmp_path / "notes.txt").touch()
    write_site(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "notes.txt").exists()
