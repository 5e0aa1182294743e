"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
from importlib import import_module

import pytest

from minesweeper import Game
from support.toolbox import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    found = [(page, code) for page in PAGES for code in fence.findall(page.read_text("utf-8"))]
    assert found
    return [pytest.param(code, id=page.name) for page, code in found]


@pytest.mark.parametrize("code", blocks("pycon"))
def test_a_session_prints_what_it_shows(code):
    example = doctest.DocTestParser().get_doctest(code, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("code", blocks("python"))
def test_a_program_passes_its_own_assertion(code):
    assert "assert " in code
    exec(code, {})


@pytest.mark.parametrize("code", blocks("json"))
def test_a_record_loads(code):
    assert Game.loads(code).status == "playing"


def test_every_documented_benchmark_and_stress_run_can_start():
    text = (ROOT / "docs" / "performance.md").read_text("utf-8")
    benchmarks = re.findall(r"--bench (\w+)", text)
    runs = re.findall(r"^\| `(\w+)` \|", text.split("## Under stress")[1], re.MULTILINE)
    for folder, names in [("benchmarks", benchmarks), ("stress", runs)]:
        assert names
        assert all(callable(import_module(f"{folder}.{name}").main) for name in names)


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([\w./]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
