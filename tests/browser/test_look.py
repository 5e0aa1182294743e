"""Fit, themes and motion."""

from itertools import combinations

import pytest

from support.games import CORNERS, box, emulate, lose, set_attributes
from support.player import Player


def page_size(player):
    return player.run(
        "const it = document.documentElement; return [it.scrollWidth, it.scrollHeight]"
    )


def test_easy_needs_no_scrolling_on_any_screen(player):
    for screen in [
        [320, 568],
        [360, 640],
        [390, 664],
        [667, 375],
        [844, 340],
        [1366, 650],
        [2560, 1300],
    ]:
        emulate(player.browser, *screen)
        width, height = page_size(player)
        assert [max(width, screen[0]), height] == screen  # a scrollbar's gutter takes some width
        assert box(player, ".cell")["width"] >= 24
        assert player.find_all(".zoom") == []


def test_a_large_board_pans_and_zooms_under_its_counters(player):
    emulate(player.browser, 320, 568)
    set_attributes(player, columns="100", rows="100", mines="2000")
    assert (box(player, ".cell")["width"], page_size(player)[0]) == (24, 320)
    counters = box(player, ".status")
    player.run("root.querySelector('.viewport').scrollTo(9999, 9999)")
    player.click(99, 99)
    assert player.rows[99][99] == "0"
    assert box(player, ".status") == counters
    assert box(player, ".viewport")["bottom"] <= 568
    player.press("zoom-in")
    assert box(player, ".cell")["width"] == 30


@pytest.mark.parametrize("screen", [(390, 760), (1280, 800)])
def test_nothing_shifts_when_a_game_ends_and_the_result_is_clear_of_the_board(player, screen):
    emulate(player.browser, *screen, prefers_reduced_motion="reduce")
    set_attributes(player, seed="7")
    player.click(4, 4)
    parts = [".settings", ".status", ".tray", ".game"]
    before = [box(player.settle(), part) for part in parts]
    player.click(7, 0)
    player.wait_for_text("A guess")
    assert [box(player, part) for part in parts] == before
    result, board = box(player, ".result"), box(player, ".tray")
    assert result["top"] >= board["bottom"] or result["left"] >= board["right"]


def test_the_theme_follows_the_system_until_one_is_chosen(player):
    def is_dark():
        script = """return [document.documentElement, root.querySelector(".game")].map(
          (it) => +getComputedStyle(it).backgroundColor.match(/\\d+/)[0] < 128)"""
        page, game = player.run(script)
        assert page == game
        return game

    assert not is_dark()
    emulate(player.browser, 1280, 800, prefers_color_scheme="dark")
    assert is_dark()
    player.menu("options")
    player.choose("theme", "light")
    assert not is_dark()
    player.reload()
    assert not is_dark()


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_animation_respects_reduced_motion(player, motion, moving):
    emulate(player.browser, 1280, 800, prefers_reduced_motion=motion)
    player.run("root.addEventListener('animationstart', () => { window.moved = true })")
    lose(player)
    player.run("await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    assert player.run("return window.moved ?? false") is moving


@pytest.mark.parametrize(
    "media",
    [
        {"prefers_color_scheme": "light"},
        {"prefers_color_scheme": "dark"},
        {"forced_colors": "active"},
    ],
    ids=str,
)
def test_every_state_can_be_told_apart_without_colour(browser, home, media):
    emulate(browser, 1280, 800, prefers_reduced_motion="reduce", **media)
    player = Player(browser).visit(home.url).wait_ready()
    player.play_board(*CORNERS, "...*.")

    def greys(cell):
        script = """const bytes = Uint8Array.from(atob(args[0]), (char) => char.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const paint = new OffscreenCanvas(32, 32).getContext("2d");
        paint.filter = "grayscale()";
        paint.drawImage(picture, 0, 0, 32, 32);
        return [...paint.getImageData(0, 0, 32, 32).data.filter((_, at) => at % 4 === 0)];"""
        return player.run(script, player.settle().cell(*cell).screenshot_as_base64)

    player.click(2, 0)
    player.right_click(0, 0)
    player.right_click(4, 3)
    looks = [greys((0, 0))]
    player.click(4, 2)
    player.until(lambda: player.text(".result .line"))
    player.run("for (const cell of root.querySelectorAll('.cell')) delete cell.dataset.highlight")
    looks += map(greys, [(0, 0), (1, 0), (2, 0), (4, 2), (3, 3), (4, 3), (4, 4)])
    assert len({state for row in player.cell_states() for state in row} - {"n2", "n3"}) == 7
    for one, other in combinations(looks, 2):
        assert sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True)) >= 30
