"""The board and its controls on a phone, and on a low laptop screen."""

import json

import pytest
from selenium.webdriver import Keys

from minesweeper.core.settings import LEVELS
from support.games import WALL, box, emulate, set_attributes


def in_view(player, css):
    at, (width, height) = box(player, css), player.run("return [innerWidth, innerHeight]")
    return (
        at["width"] > 0
        and at["left"] >= 0 <= at["top"]
        and at["right"] <= width
        and at["bottom"] <= height
    )


def test_every_named_level_fits_the_width_of_a_small_phone(phone):
    emulate(phone.browser, 360, 640)
    for level in LEVELS:
        phone.choose("level", level)
        grid = box(phone.settle(), ".grid")
        assert 0 <= grid["left"] < grid["right"] <= 360, level
        assert box(phone, ".cell")["width"] >= 21
        assert in_view(phone, "[data-action=flag-mode]")


def test_a_wide_board_is_turned_only_in_the_drawing(phone):
    set_attributes(phone, level="expert", seed="1")
    first, second = phone.cell(0, 0).rect, phone.cell(1, 0).rect
    assert (second["x"], second["y"]) == (first["x"], first["y"] + first["height"])
    phone.touch(3, 5)
    phone.wait_for(status="playing")
    assert json.loads(phone.record())["moves"][0][1:] == ["reveal", [3, 5]]
    assert (len(phone.rows), len(phone.rows[0])) == (16, 30)

    phone.keys(Keys.DOWN, Keys.DOWN, Keys.RIGHT)
    assert phone.run("return root.activeElement === args[0]", phone.cell(5, 6))
    phone.keys("hh")
    target = phone.find("[data-highlight=target]").rect
    ring = box(phone, ".sketch .target")
    assert (ring["left"], ring["top"]) == pytest.approx((target["x"], target["y"]), abs=4)
    column = round((target["x"] - first["x"]) / first["width"]) + 1
    assert (
        f"column {column}."
        in phone.run("return root.querySelector('.tray [role=status]').textContent").split(" This")[
            0
        ]
    )
    assert in_view(phone, ".proof-steps .line")

    emulate(phone.browser, 760, 390)
    phone.until(lambda: phone.cell(1, 0).rect["y"] == phone.cell(0, 0).rect["y"])


def test_zoom_is_remembered_for_a_board_of_that_size(phone):
    set_attributes(phone, columns="40", rows="40", mines="200")
    phone.press("zoom-in")
    phone.until(lambda: "40x40" in (phone.stored("options") or ""))
    set_attributes(phone.reload(), columns="40", rows="40", mines="200")
    phone.until(lambda: box(phone, ".cell")["width"] == 30)
    set_attributes(phone, columns="50")
    assert box(phone, ".cell")["width"] == 24


def test_the_flag_button_is_under_the_board_and_a_hold_can_reveal(phone):
    assert box(phone, "[data-action=flag-mode]")["top"] >= box(phone, ".tray")["bottom"]
    phone.menu("options")
    phone.find("dialog [name=hold-reveals]").click()
    phone.press("close")
    phone.play_board(*WALL)
    phone.press("flag-mode")
    phone.touch(0, 2, seconds=0.7)
    phone.wait_for(status="playing")
    phone.touch(1, 0)
    phone.wait_for(rows=["#F###", "11211", "00000"])
    phone.press("new-game")
    assert phone.settle().find("[data-action=flag-mode]").get_attribute("aria-pressed") == "true"


def test_a_phone_is_spared_the_key_list_and_the_links_of_the_header(phone):
    assert phone.run("return document.querySelector('nav').offsetWidth") == 0
    phone.press("menu")
    phone.find("dialog")
    shown = [
        it.get_attribute("data-action")
        for it in phone.find_all("dialog .list button")
        if it.is_displayed()
    ]
    assert shown == ["help", "options", "study", "share", "open"]


def test_the_bar_keeps_to_one_line_on_a_small_phone(phone):
    for screen in [(320, 568), (640, 360)]:
        emulate(phone.browser, *screen)
        assert box(phone, ".settings")["height"] < 50
