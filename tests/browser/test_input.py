"""Mouse, finger and keyboard."""

import time

import pytest
from selenium.webdriver import Keys

from support.games import CORNERS, box, set_attributes
from support.hands import centre, fingers, moves


def send(player, cell, *events):
    """Events that only another system's browser would send."""
    script = """for (const [type, init] of args[1]) {
      args[0].dispatchEvent(new PointerEvent(type, {bubbles: true, cancelable: true, ...init}));
    }"""
    player.run(script, player.cell(*cell), events)


def test_a_tap_reveals_and_a_hold_flags_with_no_selection(phone):
    phone.play_board(*CORNERS)
    phone.touch(2, 0)
    phone.run("navigator.vibrate = (ms) => { window.buzzed = ms }")
    phone.touch(0, 0, seconds=0.7)
    assert moves(phone) == [("reveal", 2, 0), ("flag", 0, 0)]
    assert phone.run("return [window.buzzed > 0, getSelection().toString()]") == [True, ""]
    style = "const {userSelect, touchAction} = getComputedStyle(root.querySelector(args[0]));"
    assert phone.run(f"{style} return userSelect", ".cell") == "none"
    assert phone.run(f"{style} return touchAction", ".viewport") == "manipulation"


@pytest.mark.parametrize("seconds", [0.1, 0.7], ids=["menu first", "timer first"])
def test_a_hold_on_android_is_one_flag(phone, seconds):
    fingers(phone, "touchStart", centre(phone, 3, 3))
    time.sleep(seconds)
    send(phone, (3, 3), ["contextmenu", {}])
    fingers(phone, "touchEnd")
    assert moves(phone) == [("flag", 3, 3)]


def test_a_hold_shows_above_the_finger_and_its_time_is_an_option(phone):
    phone.menu("options")
    phone.find("[name=hold]").send_keys(Keys.END)
    phone.press("close")
    x, y = centre(phone, 3, 3)
    fingers(phone, "touchStart", (x, y))
    assert box(phone, ".hold")["bottom"] == pytest.approx(y - 44, abs=2)
    assert (
        phone.run("return getComputedStyle(root.querySelector('.ring circle')).animationDuration")
        == "1s"
    )
    phone.wait_for(minesLeft=9)
    fingers(phone, "touchEnd")
    assert not phone.find(".hold").is_displayed()


def test_a_drag_pans_and_a_pinch_zooms_and_neither_is_a_move(phone):
    set_attributes(phone, columns="30", rows="30", mines="99")
    x, y = centre(phone.settle(), 12, 8)
    fingers(phone, "touchStart", (x, y))
    for step in range(1, 11):
        fingers(phone, "touchMove", (x - 15 * step, y))
        time.sleep(0.1)
    fingers(phone, "touchEnd")
    assert phone.run("return root.querySelector('.viewport').scrollLeft") > 100

    fingers(phone, "touchStart", (170, y), (220, y))
    for step in range(1, 8):
        fingers(phone, "touchMove", (170 - 5 * step, y), (220 + 5 * step, y))
        time.sleep(0.1)
    fingers(phone, "touchEnd")
    assert box(phone, ".cell")["width"] > 36
    assert set("".join(phone.rows)) == {"#"}


def test_ctrl_click_is_one_flag_with_or_without_a_click_after_it(player):
    press = {"ctrlKey": True, "pointerType": "mouse", "isPrimary": True}
    mac = [["pointerdown", press], ["contextmenu", press]]
    send(player, (0, 0), *mac)
    send(player, (1, 0), *mac, ["pointerup", press], ["click", press])
    player.mouse().key_down(Keys.CONTROL).click(player.cell(2, 0)).key_up(Keys.CONTROL).perform()
    assert moves(player) == [("flag", x, 0) for x in range(3)]


@pytest.mark.core
def test_a_cell_looks_pressed_and_a_release_off_the_board_is_no_move(player):
    player.mouse().click_and_hold(player.cell(3, 3)).perform()
    assert player.find_all(".pressed") == [player.cell(3, 3)]
    player.mouse().move_to_element(player.find(".counter")).release().perform()
    assert (player.find_all(".pressed"), player.settle().state["status"]) == ([], "ready")


@pytest.mark.parametrize("buttons", [["middle"], ["left", "right"], ["right", "left"]], ids=str)
def test_clearing_around_presses_the_neighbours_and_is_one_move(player, buttons):
    set_attributes(player, chording="")
    player.play_board("*..*", "....")
    player.click(0, 1)
    player.right_click(0, 0)
    player.settle()
    # WebDriver loses track of two buttons that are held at once.
    x, y = centre(player, 0, 1)
    held = 0
    for kind, pressed in [("mousePressed", 2), ("mouseReleased", 0)]:
        for button in buttons:
            held ^= {"left": 1, "right": 2, "middle": 4}[button]
            event = {
                "type": kind,
                "x": x,
                "y": y,
                "button": button,
                "buttons": held,
                "clickCount": 1,
            }
            player.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event)
        assert len(player.settle().find_all(".pressed")) == pressed
    assert (player.rows, moves(player)[2:]) == (["F1##", "11##"], [("chord", 0, 1)])


@pytest.mark.core
def test_fast_play_drops_and_reorders_nothing(player):
    player.play_board(*[".*" * 5] * 5)
    # On a busy machine an answer may be overdue, and the game then drops reveals on purpose.
    player.run("const now = performance.now(); performance.now = () => now")
    cells = [(x, y) for y in range(4) for x in range(10)]
    mouse = player.mouse()
    for x, y in cells:
        mouse = player.add_right_click(mouse, x, y) if x % 2 else mouse.click(player.cell(x, y))
    mouse.perform()
    assert moves(player) == [("flag" if x % 2 else "reveal", x, y) for x, y in cells]


def test_only_changed_cells_are_redrawn(player):
    player.play_board(*CORNERS)
    player.click(2, 0)
    player.settle().run(
        """window.touched = new Set();
        new MutationObserver((all) => all.forEach(({target}) => touched.add(target))).observe(
          root.querySelector("[role=grid]"),
          {subtree: true, childList: true, attributeFilter: ["data-state", "aria-label"]});"""
    )
    player.right_click(0, 0)
    assert player.settle().run("return [...touched]") == [player.cell(0, 0)]


def test_a_stray_key_on_the_difficulty_menu_does_not_end_a_game(player):
    player.play_board("start 2,0", *CORNERS)
    assert player.find("[role=gridcell][tabindex='0']") == player.cell(2, 0)
    player.click(2, 0)
    rows = player.rows
    for key in ["h", Keys.DOWN]:
        player.run("root.querySelector('[name=level]').focus()")
        player.keys(key, Keys.ESCAPE)
        assert player.rows == rows


@pytest.mark.core
def test_a_whole_game_by_keyboard(player):
    player.play_board(*CORNERS)
    player.run("root.querySelector('[data-action=flag-mode]').focus()")
    player.keys(Keys.TAB, "f", Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    player.keys(Keys.PAGE_DOWN, Keys.HOME, Keys.LEFT, "f", Keys.END, Keys.UP, Keys.DOWN, Keys.SPACE)
    assert moves(player) == [("flag", 0, 0), ("reveal", 2, 0), ("flag", 0, 3), ("reveal", 4, 3)]
    assert player.state["status"] == "won"

    player.keys("n")
    player.wait_for(status="ready")
    assert player.focused("role") == "gridcell"
    assert len(player.find_all("[role=gridcell][tabindex='0']")) == 1
    player.keys(Keys.TAB)
    assert player.focused("name") == "no-guess"
    player.keys("?")
    player.wait_for_text("Page Down", "dialog")
