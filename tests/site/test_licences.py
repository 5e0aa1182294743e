"""The site gives the licence of everything that it carries, whole and in both of its forms."""

import codecs
import re
import zipfile

import pytest

from minesweeper.site import downloads
from minesweeper.site.licenses import NOTICES

RULE = "=" * 79

# How each component's heading starts, and words that must stand under it.
COMPONENTS = {
    "@codemirror/view": "Marijn Haverbeke",
    "w3c-keyname": "Marijn Haverbeke",
    "idb": "Jake Archibald",
    "preact": "Jason Miller",
    "Pyodide": "Mozilla Public License Version 2.0",
    "hiwire": "Mozilla Public License Version 2.0",
    "micropip": "Mozilla Public License Version 2.0",
    "xz-decompress": "Igalia",
    "packaging": "Donald Stufft",
    "mousebender": "Brett Cannon",
    "pip": "The pip developers",
    "error-stack-parser": "Eric Wendelin",
    "stackframe": "Eric Wendelin",
    "Python": "Copyright (c) 2001 Python Software Foundation",
    "cfuhash": "Don Owens",
    "strtod and dtoa": "David M. Gay",
    "Expat": "Expat maintainers",
    "getopt": "David Gottner",
    "Global Unbounded Sequences": "Jeffrey Roberson",
    "HACL*": "HACL* Contributors",
    "libmpdec": "Stefan Krah",
    "logging": "Vinay Sajip",
    "Mersenne Twister": "Makoto Matsumoto",
    "mimalloc": "Daan Leijen",
    "platform": "Marc-Andre Lemburg",
    "pyzstd": "Ma Lin",
    "SipHash": "Marek Majkowski",
    "Secret Labs": "Secret Labs AB",
    "tarfile": "Lars Gustaebel",
    "The Unicode Character Database": "UNICODE LICENSE V3",
    "uvloop": "MagicStack",
    "The WIDE Project": "WIDE Project",
    "Emscripten": "Emscripten authors",
    "MiniLZ4": "Pierre Curto",
    "musl": "Copyright © 2005-2020 Rich Felker",
    "The works of others in musl": "Ville Laurikari",
    "LLVM": "LLVM Exceptions to the Apache 2.0 License",
    "bzip2": "Julian R Seward",
    "libffi": "Anthony Green",
    "zlib": "Jean-loup Gailly",
    "Zstandard": "Meta Platforms",
    "libdivsufsort": "Yuta Mori",
    "SQLite, liblzma and dlmalloc": "public domain",
}


@pytest.fixture(scope="module")
def text(site):
    return (site / "licenses.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sections(text):
    """The text under each line of each heading."""
    _, *parts = re.split(rf"{RULE}\n((?:.+\n)+?){RULE}\n\n", text)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {line: body for heading, body in pairs for line in heading.splitlines()}


@pytest.mark.parametrize(("component", "words"), COMPONENTS.items())
def test_each_component_has_its_licence(sections, component, words):
    (body,) = (body for heading, body in sections.items() if heading.startswith(component))
    assert words in body


def test_every_notice_is_given_whole(text):
    notices = {path.name: path.read_text(encoding="utf-8") for path in NOTICES.glob("*.txt")}
    assert notices
    assert [name for name, notice in notices.items() if notice.strip("\n") not in text] == []


def test_every_package_inside_micropip_has_a_heading(sections):
    with zipfile.ZipFile(downloads.fetch(downloads.MICROPIP)) as wheel:
        vendored = set(re.findall(r"micropip/_vendored/(\w+)/", "\n".join(wheel.namelist())))
    assert vendored
    assert {f"{name}, a part of micropip" for name in vendored} <= sections.keys()


def test_the_file_declares_its_encoding(site):
    assert (site / "licenses.txt").read_bytes().startswith(codecs.BOM_UTF8)


def test_the_single_file_holds_the_same_text_and_nothing_in_it_ends_the_block(site, text):
    page = (site / "minesweeper-offline.html").read_text(encoding="utf-8")
    of_the_game = text.partition(f"\n{RULE}\n@codemirror")[0]
    assert f'<script type="text/plain" data-file="licenses">{of_the_game}</script>' in page
    assert not re.search(r"</script|<!--", text, re.IGNORECASE)
