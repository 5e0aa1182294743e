"""The page before Python is up, and when a piece of it does not come."""

import json

import pytest

from minesweeper import Layout
from minesweeper.exchange import links
from minesweeper.site.words import CATALOGUES
from support.games import WALL, before_each_page, box, highlighted, set_attributes
from support.hosting import Fault
from support.player import Player
from support.visits import QUICK_WATCHDOGS, make_first_move

LAYOUT = Layout.from_bytes("\n".join(WALL).encode())
GERMAN = json.loads((CATALOGUES / "de.json").read_bytes())
WAITS = "loading=interaction"

SHOWN_CONTROLS = """return [...root.querySelectorAll("[data-action], select:enabled, input")]
  .filter((it) => it.checkVisibility()).map((it) => it.dataset.action ?? it.name)"""


@pytest.mark.core
@pytest.mark.parametrize(
    "board", [LAYOUT.to_bytes("id").decode().strip(), links.board_link(LAYOUT)], ids=["ID", "link"]
)
def test_a_given_board_has_its_size_at_once_and_keeps_a_click(guest, board):
    player = guest(f'<minesweeper-game {WAITS} board="{board}">')
    player.wait_for(rows=["#####"] * 3, minesLeft=2)
    player.find("[data-highlight=start]")
    player.click(0, 2)
    assert (player.rows, highlighted(player, "waiting")) == (["#####", "11211", "00000"], [])


def test_controls_that_are_left_out_are_never_shown_and_the_frame_stays_still(guest):
    watch = """<script type="module">
      const root = document.querySelector("minesweeper-game").shadowRoot;
      const look = () => (() => { %s })().forEach((name) => seen.add(name));
      window.seen = new Set();
      look();
      new MutationObserver(look).observe(root, { subtree: true, childList: true });
    </script>"""
    game = f"<minesweeper-game {WAITS} controls=none></minesweeper-game>"
    player = guest(game + watch % SHOWN_CONTROLS)
    before = [box(player, part) for part in (".game", ".tray")]
    make_first_move(player)
    assert player.run("return [...seen]") == ["pause", "new-game", "flag-mode"]
    assert [box(player, part) for part in (".game", ".tray")] == before


@pytest.mark.parametrize("fault", [Fault.MISSING, Fault.STALLED], ids=["missing", "stalled"])
def test_a_language_that_does_not_come_is_told_in_english_and_retry_gets_it(browser, guest, fault):
    before_each_page(browser, QUICK_WATCHDOGS)
    guest.game.files["assets/words-*"] = fault
    player = guest(f"<minesweeper-game lang=de {WAITS}>")
    player.wait_for_text("could not load your language")
    guest.game.files.clear()
    player.run("isQuick = false")
    player.press("retry-start")
    player.wait_for_text(GERMAN["bar.puzzles"], ".settings")
    assert not player.find(".notice").is_displayed()

    guest.game.files["assets/words-*"] = Fault.MISSING
    set_attributes(player, lang="es")
    player.wait_for_text(GERMAN["start.no-language"])
    player.press("dismiss")
    assert not player.find(".notice").is_displayed()


@pytest.mark.parametrize("file", ["assets/worker-*", "assets/pyodide-*"])
def test_a_download_that_stalls_gives_its_cause(browser, host, site, file):
    before_each_page(browser, QUICK_WATCHDOGS)
    player = Player(browser).visit(host(site, files={file: Fault.STALLED}).url)
    player.wait_for_text("download stalled")
    player.find("[data-action=retry-start]")


@pytest.mark.parametrize("fault", [Fault.MISSING, Fault.STALLED], ids=["missing", "stalled"])
def test_retry_gets_a_piece_of_the_npm_package_that_did_not_come(browser, host, package, fault):
    before_each_page(browser, QUICK_WATCHDOGS)
    page = '<script type="module" src="index.js"></script><minesweeper-game>'
    server = host(package, files={"index.html": page, "parts/python-wasm-1-*": fault})
    player = Player(browser).visit(server.url)
    player.wait_for_text("the connection was lost")
    # Some browsers remember a failed import, so the next try must not use its address.
    server.files = {}
    player.run("isQuick = false")
    player.press("retry-start")
    make_first_move(player)
    fetched = player.run("return performance.getEntriesByType('resource').map((it) => it.name)")
    assert any("python-wasm-1-" in name and "?try=" in name for name in fetched)
