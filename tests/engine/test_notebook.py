"""What a notebook shows, in a real kernel."""

import os
from xml.etree import ElementTree

import pytest
from jupyter_client.manager import start_new_kernel

from support.toolbox import ROOT

SETUP = """
from minesweeper import *
position = Position.from_rows(["01#", "12#", "##F"], mines=2)
layout = Layout.from_rows(["*..", "..."], start=(2, 0))
game = Game.from_layout(layout)
game.reveal(2, 0)
"""


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """Runs a cell, and gives its result in each form that the kernel offers."""
    folder = str(tmp_path_factory.mktemp("kernel"))
    env = os.environ | {"PYTHONPATH": str(ROOT), "IPYTHONDIR": folder}
    manager, client = start_new_kernel(env=env)

    def shown(code):
        messages = []
        client.execute_interactive(code, output_hook=messages.append, timeout=60)
        assert not [it for it in messages if it["msg_type"] in ("error", "stream")]
        return next((it["content"]["data"] for it in messages if "data" in it["content"]), None)

    try:
        shown(SETUP)
        yield shown
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def cells_of(svg, width, height):
    """The fill and the text of each cell. The coordinates come before them."""
    groups = ElementTree.fromstring(svg).findall("{*}g")[width + height :][: width * height]
    return [(group[0].get("fill"), "".join(group.itertext())) for group in groups]


def test_each_thing_draws_itself(shown):
    pictures = {
        "game": (3, 2, "_1__1_"),
        "layout": (3, 2, "_1_11_"),
        "position": (3, 3, "_1_12____"),
        "hint(position)": (3, 3, "_1_12____"),
    }
    for code, (width, height, texts) in pictures.items():
        cells = cells_of(shown(code)["image/svg+xml"], width, height)
        assert "".join(text or "_" for _, text in cells) == texts, code

    *_, flagged = odds = cells_of(shown("analyse(position)")["image/svg+xml"], 3, 3)
    assert [text for _, text in odds] == ["", "1", "50", "1", "2", "50", "50", "50", "0"]
    assert odds[2][0] == odds[5][0] != flagged[0]

    assert "<b>unflag (2, 2)</b>" in shown("hint(position)")["text/html"]
    assert "<circle" not in shown("game")["image/svg+xml"], "the mines stay hidden"
    assert "<circle" in shown("game.reveal(0, 0); game")["image/svg+xml"]


def test_a_review_and_a_bench_draw_themselves(shown):
    lost = "lost = Game.from_layout(layout); lost.reveal(2, 0); lost.reveal(0, 0)"
    review = ElementTree.fromstring(f"<div>{shown(f'{lost}; review(lost)')['text/html']}</div>")
    assert [it.text for it in review.iter("td")] == [
        "2",
        "reveal",
        "(0, 0)",
        "forced",
        "50%",
        "guess",
    ]
    assert review.findall("p")[-1].text == shown("review(lost).verdict")["text/plain"].strip("'")

    drawn = shown("bench(lambda it: min(it.covered), BEGINNER, games=20)")
    result = ElementTree.fromstring(f"<div>{drawn['text/html']}</div>")
    assert result.find(".//p").text == drawn["text/plain"].splitlines()[0]
    assert sum(int(it.get("value")) for it in result.iter("progress")) == 20
    assert result.find("{*}svg") is not None
