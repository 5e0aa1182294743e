"""Words are in view together with the cells that they speak of, and appear without moving any."""

import pytest

from support.games import box, emulate, lose, set_attributes, start

SCREENS = [
    (320, 568),
    (360, 640),
    (390, 760),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1280, 800),
    (1366, 657),
    (1440, 900),
    (1920, 1080),
]

# Those of these parts, and of the cells that are pointed at, which cannot be seen whole.
OUT_OF_VIEW = """
  const rect = (it) => it.getBoundingClientRect();
  const isIn = (it, { left, top, right, bottom }) => rect(it).width > 0
    && rect(it).left >= left - 1 && rect(it).right <= right + 1
    && rect(it).top >= top - 1 && rect(it).bottom <= bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const board = rect(root.querySelector(".viewport"));
  const parts = args[0].filter((css) => !isIn(root.querySelector(css), screen));
  const cells = [...root.querySelectorAll(args[1])];
  return [
    ...parts.map((css) => `${css} ends at ${Math.round(rect(root.querySelector(css)).bottom)}`),
    ...(cells.length ? [] : [`no ${args[1]}`]),
    ...cells.filter((it) => !isIn(it, screen) || !isIn(it, board)).map(() => args[1]),
  ];
"""
TARGET = "[data-highlight=target]"


def out_of_view(player, *parts, cells=TARGET):
    for css in parts:
        player.find(css)
    return player.settle().run(OUT_OF_VIEW, parts, cells)


def press(player, action):
    """Without the scrolling that a driver does first."""
    player.find(f"[data-action={action}]")
    player.run("root.querySelector(`[data-action=${args[0]}]`).click()", action)
    return player.settle()


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_in_every_mode(player, screen):
    emulate(player.browser, *screen, prefers_reduced_motion="reduce")
    faults = {}
    for level in ("easy", "expert"):
        set_attributes(player, level=level, seed="0")
        start(player)
        still = [box(player, part) for part in (".viewport", "[data-action=flag-mode]")]
        press(press(player, "hint"), "hint")
        faults[level, "hint"] = out_of_view(player, ".proof-steps .line")
        assert [box(player, part) for part in (".viewport", "[data-action=flag-mode]")] == still
        press(player, "new-game")
        lose(player)
        exploded = "[data-state=exploded]"
        faults[level, "result"] = out_of_view(player, ".result .tools", cells=exploded)
        assert box(player, ".viewport") == still[0]
        press(player, "show-me")
        faults[level, "proof"] = out_of_view(player, ".proof-steps .line")
        press(player, "show-me")
        faults[level, "replay"] = out_of_view(player, ".transport", ".remark")
        if screen[0] > 1000:
            faults[level, "actions"] = out_of_view(player, ".replay")
        press(press(player, "analyse"), "show-me")
        faults[level, "analysis"] = out_of_view(player, ".proof-steps .line")
        press(player, "leave")
    press(press(player, "learn"), "lesson-1-2")
    faults["lesson"] = out_of_view(player, ".proof-steps .line", cells=".cell")
    press(press(player, "learn"), "practise-chain")
    faults["puzzle"] = out_of_view(player, ".puzzles .line", cells=".cell")
    press(press(player, "learn-hint"), "step-forward")
    faults["its proof"] = out_of_view(player, ".proof-steps .line", cells=".cell")
    assert not any(faults.values()), str({state: it for state, it in faults.items() if it})


def test_the_panel_stands_beside_the_board_where_there_is_room(player):
    for screen in [(844, 390), (1280, 800), (1920, 1080)]:
        emulate(player.browser, *screen)
        assert box(player, ".panel")["left"] >= box(player, ".tray")["right"], screen


def test_a_notice_does_not_move_the_flag_button(phone):
    emulate(phone.browser, 360, 640)
    phone.choose("level", "hard")
    start(phone.settle())
    before = box(phone, "[data-action=flag-mode]")
    phone.open("nonsense")
    phone.wait_for_text("no board")
    assert box(phone, "[data-action=flag-mode]") == before


def test_the_place_on_a_board_that_scrolls_is_kept(phone):
    set_attributes(phone, columns="60", rows="60", mines="700", seed="1")
    phone.run("root.querySelectorAll('.cell')[50 * 60 + 50].focus()")
    phone.keys(" ")
    phone.wait_for(status="playing")
    current = {"cells": ".cell[tabindex='0']"}
    for change in [
        lambda: phone.keys("+++"),
        lambda: emulate(phone.browser, 760, 390),
        lambda: set_attributes(phone.reload(), columns="60", rows="60", mines="700", seed="1"),
    ]:
        change()
        phone.until(lambda: not out_of_view(phone, **current))
        assert phone.cell(50, 50).get_attribute("tabindex") == "0"


def test_the_word_about_scrolling_goes_when_the_board_fits(phone):
    set_attributes(phone, columns="30", rows="30", mines="99")
    phone.press("zoom-out")
    phone.wait_for_text("Scroll to see")
    emulate(phone.browser, 1920, 1080)
    phone.until(lambda: "Scroll to see" not in phone.message)


def test_the_name_of_a_pattern_is_never_broken_and_no_tag_covers_the_ringed_cell(phone):
    phone.play_board("start 0,2", ".*.*.", ".....", ".....")
    phone.click(0, 2)
    press(press(phone.settle(), "hint"), "hint")
    assert phone.find(".line .whole").text == "1-2-1"
    covered = """const ring = root.querySelector("[data-highlight=target]").getBoundingClientRect();
      const [x, y] = [ring.x + ring.width / 2, ring.y + ring.height / 2];
      return [...root.querySelectorAll(".sketch .amount")].map((it) => it.getBoundingClientRect())
        .map((it) => it.left < x && x < it.right && it.top < y && y < it.bottom);"""
    tags = []
    while not phone.find("[data-action=step-forward]").get_attribute("aria-disabled"):
        tags += press(phone, "step-forward").run(covered)
    assert set(tags) == {False}
