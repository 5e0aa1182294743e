"""No move is played that the player did not mean, and the controls work as people use them."""

import time

import pytest
from selenium.webdriver import Keys

from support.games import (
    CORNERS,
    before_each_page,
    box,
    cells_left,
    emulate,
    lose,
    set_attributes,
    start,
)
from support.hands import centre, fingers, middle_of, mouse, moves, press_twice, strike
from support.hosting import Fault
from support.player import Player
from support.visits import RECORD_WORKERS

WASM = "assets/*.wasm*"


@pytest.mark.parametrize("on_board_first", [True, False])
def test_a_pinch_with_one_finger_off_the_board_only_zooms(phone, on_board_first):
    emulate(phone.browser, 320, 760)
    phone.choose("level", "hard")
    phone.until(phone.settle().find(".zoom").is_displayed)
    on = centre(phone, 6, 15)
    off = on[0], box(phone, ".tray")["bottom"] + 100
    order = 1 if on_board_first else -1
    fingers(phone, "touchStart", (on, off)[::order][0])
    fingers(phone, "touchStart", *(on, off)[::order])
    for step in range(1, 8):
        fingers(phone, "touchMove", *(on, (off[0], off[1] + 8 * step))[::order])
        time.sleep(0.1)
    fingers(phone, "touchEnd")
    assert (moves(phone), box(phone, ".cell")["width"] > 24) == ([], True)


@pytest.mark.parametrize("rest", [0.05, 0.7], ids=["tap", "rest"])
def test_a_touch_that_stops_a_glide_is_no_move(phone, rest):
    set_attributes(phone, columns="100", rows="100", mines="10")
    scrolled = "return root.querySelector('.viewport').scrollLeft"
    y, now = centre(phone, 0, 4)[1], time.time()
    steps = [
        ("touchStart", 350),
        *(("touchMove", x) for x in range(310, 100, -40)),
        ("touchEnd", 0),
    ]
    for number, (kind, x) in enumerate(steps):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}] if x else []}
        phone.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", event | {"timestamp": now + 0.016 * number}
        )
    phone.until(lambda: phone.run(scrolled) > 300)
    fingers(phone, "touchStart", (200, y))
    time.sleep(rest)
    fingers(phone, "touchEnd")
    assert 300 < phone.run(scrolled) < 1900, "it glided on after the finger, and was stopped"
    assert moves(phone) == []
    time.sleep(0.3)
    fingers(phone, "touchStart", (200, y))
    fingers(phone, "touchEnd")
    phone.until(lambda: moves(phone))


def test_a_touch_that_stops_a_glide_after_the_browsers_own_pinch_is_no_move(phone):
    """Then no element scrolls, and only the visual viewport says that the board is moving."""
    point = centre(phone, 4, 4)
    phone.run(
        """const scroll = () => visualViewport.dispatchEvent(new Event("scroll"));
        const gliding = setInterval(scroll, 10);
        addEventListener("pointerdown", () => clearInterval(gliding), { once: true });
        await new Promise((go) => setTimeout(go, 50));"""
    )
    fingers(phone, "touchStart", point)
    fingers(phone, "touchEnd")
    time.sleep(0.6)
    phone.touch(0, 0)
    assert phone.until(lambda: moves(phone)) == [("reveal", 0, 0)]


@pytest.mark.parametrize("is_hold", [True, False], ids=["hold", "double tap"])
def test_a_button_that_comes_under_the_finger_is_not_pressed(phone, is_hold):
    phone.play_board(*CORNERS)
    phone.click(2, 0)
    if is_hold:
        phone.settle().press("flag-mode")
        phone.menu("options")
        phone.find("dialog [name=hold-reveals]").click()
        phone.press("close")
    point = centre(phone.settle(), 0, 0)
    phone.run(
        """const sheet = new CSSStyleSheet();
        sheet.replaceSync(`.result [data-action=undo-loss] {
          position: fixed; z-index: 9; left: ${args[0] - 20}px; top: ${args[1] - 20}px }`);
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];""",
        *point,
    )
    time.sleep(0.6)
    if is_hold:
        fingers(phone, "touchStart", point)
        phone.wait_for(status="lost")
        fingers(phone, "touchEnd")
    else:
        press_twice(phone, point, touch=True)
    phone.press("replay")
    phone.wait_for_text("Move 1 of 2")
    assert phone.state["status"] == "lost"


@pytest.mark.parametrize("touch", [True, False], ids=["tap", "click"])
def test_the_second_half_of_a_double_press_does_nothing(phone, touch):
    def twice(action):
        time.sleep(0.6)
        record = phone.record()
        press_twice(phone, middle_of(phone, f"[data-action={action}]"), touch)
        assert phone.record() == record
        time.sleep(0.6)

    phone.play_board("start 0,0", "..*" + "*" * 6, "..*" + "." * 6, *["*" * 9] * 7)
    phone.click(0, 0)
    phone.settle().press("pause")
    twice("resume")
    assert not phone.find_all(".cover")
    phone.menu("share")
    assert middle_of(phone, "[data-action=close]")[1] > box(phone, ".tray")["top"]
    twice("close")
    twice("menu")
    assert len(phone.find_all("dialog")) == 1
    phone.press("close")

    phone.click(4, 4)
    phone.settle().press("replay")
    twice("leave")
    assert "You hit a mine" in phone.message


@pytest.mark.parametrize(
    ("cell", "first", "second", "status"),
    [
        ((2, 0), "undo-loss", "replay", "playing"),
        ((2, 0), "retry", "show-me", "ready"),
        ((1, 0), "retry", "share-result", "ready"),
    ],
)
def test_a_press_on_a_result_that_is_already_going_does_nothing(
    player, cell, first, second, status
):
    player.play_board("..*", "***")
    player.click(0, 0)
    player.settle().click(*cell)
    player.find(f"[data-action={second}]")
    press_both = "for (const it of args) root.querySelector(`[data-action=${it}]`).click()"
    player.run(press_both, first, second)
    player.wait_for(status=status)
    player.settle()
    assert (player.text(".notice p"), player.find_all(".timeline")) == ("", [])


def test_a_double_enter_on_resume_reveals_nothing(player):
    player.play_board(*CORNERS)
    player.click(2, 0)
    player.settle().keys(Keys.LEFT, Keys.LEFT, "p")
    player.keys(Keys.ENTER, Keys.ENTER)
    assert (player.find_all(".cover"), len(moves(player))) == ([], 1)


@pytest.fixture
def waiting(browser, home):
    """A player at a page whose Python does not come until `arrive()`."""
    home.files[WASM] = Fault.STALLED
    player = Player(browser).visit(home.url + "embed.html")
    player.arrive = lambda: (home.files.pop(WASM), player.settle())
    return player


def test_a_custom_board_shows_that_it_waits_and_escape_calls_it_off(waiting):
    waiting.choose("level", "custom")
    waiting.find("dialog [name=columns]")
    waiting.keys("30")
    assert waiting.find("dialog [name=columns]").get_property("value") == "30"
    waiting.press("start")
    waiting.wait_for_text("Waiting for the game", "dialog")
    waiting.keys(Keys.ESCAPE)
    waiting.arrive()
    assert waiting.rows == ["#" * 9] * 9


def test_a_press_that_began_on_one_board_is_not_played_on_the_next(player):
    game = start(player)
    player.press("new-game")
    point = centre(player.settle(), *cells_left(game, "*")[0])
    mouse(player, "Pressed", point, "left", 1)
    strike(player, "u", "KeyU")
    player.wait_for(status="playing")
    mouse(player, "Released", point, "left")
    assert player.rows == list(game.position.rows)


def test_before_python_the_game_is_shown_as_it_was_left(browser, guest):
    before_each_page(browser, RECORD_WORKERS)
    player = guest("<minesweeper-game loading=interaction>")
    player.run("localStorage.setItem('minesweeper:best', args[0])", BEST)
    mine = cells_left(start(player), "*")[0]
    for status in ("playing", "lost"):
        rows = player.rows
        player.browser.refresh()
        player.wait_for(status=status, best=480, rows=rows)
        player.wait_for_text("Best 480" if status == "playing" else "You hit a mine")
        assert "always safe" not in player.message
        assert player.run("return workers") == []
        player.click(*mine)
    assert "You hit a mine" in player.message


BEST = '{"format":"minesweeper-score","version":1,"best":480}'


def test_the_one_and_a_half_click(player):
    set_attributes(player, chording="")
    player.play_board("..*..", ".....", "....*")
    player.click(1, 0)
    player.click(3, 0)
    player.settle()
    mouse(player, "Pressed", centre(player, 2, 0), "right", 2)
    player.wait_for(minesLeft=1)
    for number in [(1, 0), (3, 0)]:
        point = centre(player, *number)
        mouse(player, "Moved", point, "none", 2)
        mouse(player, "Pressed", point, "left", 3)
        mouse(player, "Released", point, "left", 2)
    mouse(player, "Released", point, "right")
    assert moves(player)[2:] == [("flag", 2, 0), ("chord", 1, 0), ("chord", 3, 0)]


def test_keys_work_in_any_script_and_follow_a_latin_layout(player):
    assert player.run("return document.activeElement === document.body"), "and with no click first"
    strike(player, "φ", "KeyF")
    player.wait_for(minesLeft=9)
    strike(player, "f", "KeyY")  # Dvorak
    player.wait_for(minesLeft=10)
    strike(player, "т", "KeyN")
    assert moves(player) == []


def test_a_middle_click_pastes_nothing(player):
    point = centre(player, 0, 0)
    mouse(player, "Pressed", point, "middle", 4)
    mouse(player, "Released", point, "middle")
    player.run(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "*..");
        const init = { clipboardData, bubbles: true, composed: true, cancelable: true };
        root.querySelector(".cell").dispatchEvent(new ClipboardEvent("paste", init));"""
    )
    assert len(player.rows) == 9


def test_keys_that_the_game_uses_stop_at_the_game(guest):
    listen = """<script>window.heard = new Set();
      for (const type of ["keydown", "keypress", "keyup"]) {
        addEventListener(type, ({ key }) => heard.add(key));
      }</script>"""
    player = guest(f"{listen}<minesweeper-game>").wait_ready()
    lose(player)
    player.keys(Keys.RIGHT, "p", "f", "z")
    player.press("replay")
    player.find(".timeline input").send_keys(Keys.RIGHT)
    player.keys(Keys.ESCAPE, "n")
    player.menu("open")
    player.fill(board="np")
    player.keys(Keys.ESCAPE)
    player.until(lambda: not player.find_all("dialog"))
    player.keys(Keys.ESCAPE)
    assert player.run("return [...heard]") == ["z", "Escape"]


def test_the_clock_waits_while_a_dialog_covers_the_board(player):
    start(player)
    looks = """return new Set([...root.querySelectorAll(".cell")].map(getComputedStyle)
      .map(({ color, backgroundColor }) => color + backgroundColor)).size"""
    player.menu("options")
    player.until(lambda: player.run(looks) == 1)
    player.run("const now = performance.now.bind(performance); performance.now = () => now() + 9e4")
    player.press("close")
    assert player.run(looks) > 1
    seconds = player.state["seconds"]
    assert seconds < 60
    player.until(lambda: player.state["seconds"] > seconds)


def test_holding_enter_on_next_stops_at_the_end_and_shows_the_verdict(phone):
    set_attributes(phone, level="expert", seed="0")
    game = start(phone)
    phone.run("root.querySelectorAll('.cell')[args[0]].click()", cell_number(game))
    phone.press("replay")
    phone.find("[data-action=forward]")
    phone.run("root.querySelector('.viewport').scrollTo(999, 0)")
    phone.run("root.querySelector('[data-action=forward]').focus()")
    strike(phone, "Enter", "Enter", repeats=20)
    phone.wait_for_text("another cell was provably safe")
    target, view = box(phone.settle(), "[data-highlight=target]"), box(phone, ".viewport")
    assert view["left"] <= target["left"] < target["right"] <= view["right"]
    assert not phone.find(".notice").is_displayed()


def cell_number(game):
    x, y = cells_left(game, "*")[-1]
    return y * game.layout.width + x


def test_the_custom_dialog_makes_sense_of_any_size(player):
    player.choose("level", "custom")
    for side in ("200", "10.1", " "):
        player.fill(columns=side, rows=side)
        assert player.find("dialog .field:last-child small").text == "From 1"
        player.press("start")
        player.wait_for_text("The width must be", "dialog .outcome")
    player.fill(columns=10, rows=10)
    assert "1 to 91" in player.text("dialog")
    assert player.text("dialog .outcome") == ""
    player.find("dialog [name=mines]").send_keys(Keys.ENTER)
    player.until(lambda: player.focused("role") == "gridcell")
