"""The game as a guest, in a page on another loopback origin."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from support.games import CORNERS, before_each_page, box, set_attributes
from support.hosting import Fault
from support.player import Player
from support.visits import RECORD_WORKERS

LISTEN = "window.heard = []; addEventListener('message', ({data}) => heard.push(data))"


def python_downloads(server):
    return sum(".wasm" in request.path for request in server.log)


@pytest.mark.core
def test_a_frame_needs_nothing_and_reports_start_end_and_height(browser, guest):
    guest.game.cors = False
    frame = (
        '<iframe src="GAME/embed.html?columns=5&rows=5&mines=16&theme=dark" width=500 height=800>'
    )
    player = guest(f"<script>{LISTEN}</script>{frame}</iframe>", script=False)
    browser.switch_to.frame(0)
    player.wait_ready().click(2, 2)
    player.wait_for(status="won")
    height = box(player, ".game")["height"]
    browser.switch_to.default_content()

    player.until(lambda: player.run("return heard.some(({type}) => type === 'minesweeper-end')"))
    heard = player.run("return heard")
    events = [(it["type"], it["detail"]["score"]) for it in heard if "detail" in it]
    assert events == [(f"minesweeper-{moment}", 800) for moment in ("start", "move", "end")]
    assert [it["height"] for it in heard if "height" in it][-1] == pytest.approx(height, abs=1)


@pytest.mark.core
@pytest.mark.pyodide
def test_it_plays_in_a_sandboxed_frame_with_no_storage(browser, guest):
    frame = '<iframe sandbox="allow-scripts" src="GAME/embed.html?level=hard" width=600 height=800>'
    player = guest(f"{frame}</iframe>", script=False)
    browser.switch_to.frame(0)
    player.wait_ready().click(4, 4)
    player.wait_for(status="playing", minesLeft=48)
    assert "may not be kept" in player.message


@pytest.mark.core
@pytest.mark.pyodide
def test_the_element_keeps_its_contract_from_another_origin_under_the_documented_policy(guest):
    game = guest.game.origin
    policy = (
        f"default-src 'none'; img-src data:; script-src {game} 'wasm-unsafe-eval'; "
        f"connect-src {game}; worker-src blob: {game}"
    )
    player = guest("<minesweeper-game level=medium>", headers={"Content-Security-Policy": policy})
    assert player.wait_ready().state == {
        "status": "ready",
        "rows": ["#" * 12] * 12,
        "minesLeft": 24,
        "level": "medium",
        "seconds": 0,
        "ms": 0,
        "helped": False,
        "record": None,
        "score": 0,
        "best": 0,
    }
    assert len(player.find_all("[role=grid] [role=gridcell]")) == 144
    assert player.run("return [game.state, game.state.rows].every(Object.isFrozen)")

    player.run(
        """window.heard = [];
        for (const type of ["minesweeper-start", "minesweeper-end"]) {
          document.addEventListener(type, ({detail}) => heard.push([type, detail.status]));
        }"""
    )
    player.play_board(*CORNERS)
    player.click(2, 0)
    player.click(0, 0)
    assert player.settle().run("return heard") == [
        ["minesweeper-start", "playing"],
        ["minesweeper-end", "lost"],
    ]
    assert player.run("await game.newGame(); return game.state.rows") == ["#" * 12] * 12


def test_ready_is_rejected_with_the_cause_and_renewed_by_a_retry(guest):
    guest.game.files["assets/*.wasm*"] = Fault.MISSING
    player = guest("<minesweeper-game>")
    player.click(4, 4)
    assert "404" in player.run("return game.ready.catch((error) => error.message)")
    guest.game.files.clear()
    player.press("retry-start")
    assert player.rows[4][4] == "0"


@pytest.mark.parametrize("call", ["newGame()", "open('*..')"])
def test_a_method_rejects_if_python_cannot_start(guest, call):
    guest.game.files["assets/*.wasm*"] = Fault.MISSING
    player = guest("<minesweeper-game>")
    for _ in ("while it fails", "and afterwards"):
        assert "404" in player.run(f"return game.{call}.catch((error) => error.message)")


def test_attributes_act_when_changed_and_win_over_stored_choices(guest):
    player = guest("<minesweeper-game level=hard theme=dark chording=false>").wait_ready()
    player.choose("level", "medium")
    player.menu("options")
    player.choose("theme", "light")
    assert len(player.settle().reload().rows) == 16
    assert player.find(".game").get_attribute("data-theme") == "dark"

    player.click(4, 4)
    rows = player.rows
    set_attributes(player, theme=None)
    assert (player.find(".game").get_attribute("data-theme"), player.rows) == ("light", rows)
    set_attributes(player, columns="6", rows="4", mines="3", no_guess="")
    assert (player.rows, player.find("[name=no-guess]").is_selected()) == (["######"] * 4, True)

    set_attributes(player, storage_key="other")
    player.click(0, 0)
    assert any(
        key.startswith("other:game")
        for key in player.settle().run("return Object.keys(localStorage)")
    )


def test_a_bad_attribute_gives_a_message_as_text_and_a_playable_game(guest):
    player = guest("<minesweeper-game>").wait_ready()
    for attributes, message in [
        ({"level": "<b>tough"}, "There is no level '<b>tough'"),
        ({"columns": "1000", "rows": "9", "mines": "9"}, "from 4 to 100, not 1000"),
        ({"columns": "9"}, "The height must be"),
        ({"seed": "soon"}, "The seed must be"),
        ({"theme": "pink"}, 'theme="pink" is not one of auto, light, dark'),
        ({"chording": "maybe"}, 'chording="maybe"'),
    ]:
        set_attributes(player, **attributes)
        assert message in player.message
        player.click(4, 4)
        assert player.rows[4][4] == "0"
        set_attributes(player, **dict.fromkeys(attributes))
        assert message not in player.message


def test_it_is_a_good_guest(browser, guest):
    hostile = """<style>
      body { font: italic 40px/3 serif; letter-spacing: 9px; direction: rtl; color: red }
      div, button { padding: 50px !important }
      minesweeper-game { --minesweeper-covered: rgb(1, 2, 3) }
      minesweeper-game::part(counter) { color: rgb(4, 5, 6) }
    </style>"""
    # The driver adds ret_nodes.
    count = "<script>window.before = [...Object.keys(window), 'before', 'ret_nodes']</script>"
    body = f'{count}{hostile}<input autofocus><p class="cell" style="height: 2000px">Host</p>'
    player = guest(f"{body}<minesweeper-game></minesweeper-game>")
    browser.execute_async_script(
        "document.querySelector('minesweeper-game').ready.then(arguments[0])"
    )
    player.keys("nf?", Keys.LEFT)

    facts = player.run(
        """const style = (it) => getComputedStyle(it);
        return {
          globals: Object.keys(window).filter((name) => !before.includes(name)),
          workers: (await navigator.serviceWorker.getRegistrations()).length,
          typed: document.activeElement.value,
          scrolled: scrollY,
          sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
          inherited: ["fontStyle", "letterSpacing", "direction"].map(
            (name) => style(root.querySelector(".cell"))[name]),
          covered: style(root.querySelector(".cell")).backgroundColor,
          counter: style(root.querySelector(".counter")).color,
        }"""
    )
    assert facts == {
        "globals": [],
        "workers": 0,
        "typed": "nf?",
        "scrolled": 0,
        "sheets": 1,
        "inherited": ["normal", "normal", "ltr"],
        "covered": "rgb(1, 2, 3)",
        "counter": "rgb(4, 5, 6)",
    }


def test_several_play_apart_and_share_one_python(browser, guest):
    count = """<script>window.workers = 0;
      Worker = class extends Worker { constructor(...all) { super(...all); workers++ } }</script>"""
    games = "".join(f"<minesweeper-game id={name}></minesweeper-game>" for name in "ab")
    guest(f'{count}<div style="display: flex">{games}</div>')
    first, second = (Player(browser, f"#{name}").wait_ready() for name in "ab")
    first.right_click(0, 0)
    second.right_click(1, 0)
    assert (first.rows[0], second.rows[0]) == ("F########", "#F#######")
    assert (first.run("return workers"), python_downloads(guest.game)) == (1, 1)
    assert (first.reload().rows[0], second.rows[0]) == ("F########", "#F#######")


def test_moving_it_keeps_its_game_and_removing_it_frees_it(browser, guest):
    player = guest("<minesweeper-game level=hard></minesweeper-game><aside></aside>").wait_ready()
    rows = player.run(
        """root.querySelector(".cell").click();
        while (game.state.status === "ready") await new Promise((go) => setTimeout(go, 5));
        const {rows} = game.state;
        document.querySelector("aside").append(game);
        return rows;"""
    )
    assert player.rows == rows
    player.until(lambda: player.state["seconds"])

    player.run("window.gone = new WeakRef(game); game.remove()")

    def collected():
        browser.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
        return browser.execute_script("return !gone.deref()")

    player.until(collected)


@pytest.mark.parametrize("loading", ["lazy", "interaction"])
def test_a_host_can_put_off_the_download(browser, guest, loading):
    before_each_page(browser, RECORD_WORKERS)
    player = guest(f'<p style="height: 4000px"></p><minesweeper-game loading={loading}>')
    if loading == "interaction":
        player.run("game.scrollIntoView()")
    # Observers hear in the order in which they were made, so the game's own has heard by then.
    player.run("await new Promise((go) => new IntersectionObserver(go).observe(game))")
    assert (player.run("return workers"), "Starting" in player.message) == ([], False)
    player.run("game.scrollIntoView()")
    if loading == "interaction":
        player.click(4, 4)
    assert player.rows[4][4] == {"lazy": "#", "interaction": "0"}[loading]


def test_the_embedding_page_has_live_examples_and_snippets_that_work(browser, home, guest):
    player = Player(browser).visit(home.url + "embedding.html")
    player.run("game.scrollIntoView()")
    player.wait_ready().click(4, 4)
    player.until(lambda: "minesweeper-" in browser.find_element(By.TAG_NAME, "output").text)
    assert player.console_errors() == []

    snippets = [code.text for code in browser.find_elements(By.CSS_SELECTOR, "pre code")]
    assert len(guest(snippets[2], script=False).wait_ready().rows) == 9
    player = guest(f"{snippets[0]}<script>{snippets[1]}</script>", script=False)
    player.until(lambda: player.run("return document.querySelector('iframe').height !== '760'"))
    browser.switch_to.frame(0)
    assert len(player.wait_ready().rows) == 12
    assert player.run("return document.documentElement.scrollHeight - innerHeight") == 0
