"""Whatever the host's styles and the reader's settings are, the game is whole and legible."""

import pytest
from selenium.webdriver.common.by import By

from support.browsers import is_chromium
from support.games import box, emulate, lose, set_attributes
from support.player import Player
from support.toolbox import ROOT

GAME = "<minesweeper-game loading=interaction></minesweeper-game>"

# What sticks out of the game or the page, and which parts of the bars lie over one another.
FAULTS = """
  const rect = (it) => it.getBoundingClientRect();
  const shown = (css) => [...root.querySelectorAll(css)].filter((it) => rect(it).width);
  const parts = [
    ...[...document.querySelectorAll("header > *")]
      .filter((it) => getComputedStyle(it.parentNode).clipPath === "none"),
    ...shown(".bar select, .bar label, .bar button, .bar [data-figure], .panel button, .panel p"),
  ];
  const { clientWidth, scrollWidth } = document.documentElement;
  const outside = [...parts, ...shown("dialog *")].filter(
    (it) => rect(it).left < -0.5 || rect(it).right > clientWidth + 0.5);
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const crowded = parts.filter(
    (it) => parts.some((other) => !it.contains(other) && !other.contains(it)
      && overlap(rect(it), rect(other))));
  const scrolling = shown("dialog").filter((it) => it.scrollWidth > it.clientWidth);
  return [...outside, ...crowded, ...scrolling].map((it) => it.outerHTML.slice(0, 90))
    .concat(scrollWidth > clientWidth ? "the page scrolls sideways" : []);
"""


@pytest.mark.core
def test_it_has_its_width_in_a_wrapper_that_has_none(browser, guest):
    for wrapper in [
        '<body style="display: grid; place-items: center"><div>{}</div>',
        '<body style="display: flex; justify-content: center"><div>{}</div>',
        '<body style="display: flex; flex-direction: column; align-items: center"><div>{}</div>',
        "<dialog open>{}</dialog>",
        '<div style="float: left">{}</div>',
        "<table><td>{}</table>",
        '<div style="width: min-content">{}</div>',
        "<table width=100%><td>{}<td width=100%>Words</table>",
    ]:
        player = guest(wrapper.format(GAME))
        player.cell(0, 0)
        assert box(player, ".cell")["width"] > 36, wrapper
        if is_chromium(browser):
            emulate(browser, 320, 640)
            assert (player.run(FAULTS), box(player, ".cell")["width"] >= 24) == ([], True), wrapper
            browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_its_text_follows_the_reader_and_not_the_hosts_root(browser, guest):
    player = guest(f"<style>html {{ font-size: 62.5% }}</style>{GAME}")
    size = "return getComputedStyle(root.querySelector('.game')).fontSize"
    player.cell(0, 0)
    assert player.run(size) == "15px"
    browser.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.until(lambda: player.run(size) == "30px")


@pytest.mark.parametrize("font", [24, 32])
def test_a_large_font_on_a_phone(player, font):
    emulate(player.browser, 360, 740, prefers_reduced_motion="reduce")
    player.browser.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": font}})
    assert player.run("return getComputedStyle(document.body).fontSize") == f"{font}px"
    assert player.run(FAULTS) == []
    lose(player)
    assert player.run(FAULTS) == []
    player.press("replay")
    assert player.settle().run(FAULTS) == []
    comes_late = {"daily": "dialog .figures", "learn": "dialog .path", "games": ".games li"}
    for entry in ["help", "options", "share", "open", *comes_late]:
        (player.press if entry in comes_late else player.menu)(entry)
        player.find(comes_late.get(entry, "dialog"))
        assert player.settle().run(FAULTS) == [], entry
        player.press("close")
    player.visit(player.browser.current_url + "embedding.html")
    assert player.run("return document.documentElement.scrollWidth") == 360


def test_long_numbers_fit_the_status_bar(player):
    set_attributes(player, columns="100", rows="100", mines="2000")
    player.click(3, 3)
    player.settle().run("const now = performance.now(); performance.now = () => now + 12_345_000")
    player.wait_for_text("1234", "[data-figure=seconds]")
    for width in (288, 320, 360, 400):
        emulate(player.browser, width, 700)
        assert player.run(FAULTS) == [], width


@pytest.mark.parametrize("height", [760, 150])
def test_the_fit_script_fits_its_own_frame_upright(browser, guest, height):
    docs = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    script = docs.split("```js\n")[1].split("```")[0]
    address = "GAME/embed.html?columns=24&rows=4&mines=12&loading=interaction"
    frames = (
        f'<iframe height=99></iframe><iframe src="{address}" width=900 height={height}></iframe>'
    )
    player = guest(f"{frames}<script>{script}</script>", script=False)
    browser.switch_to.frame(1)
    player.cell(0, 0)
    player.until(
        lambda: (
            box(player, ".status")["bottom"] <= box(player, ".tray")["top"]
            and player.run("return Math.abs(innerHeight - game.offsetHeight) <= 1")
        )
    )
    browser.switch_to.default_content()
    assert browser.find_element(By.TAG_NAME, "iframe").get_attribute("height") == "99"


def test_a_hosts_colours_stay_legible_in_either_theme(browser, home):
    player = Player(browser, ".meadow").visit(home.url + "embedding.html")

    def has_dark_text():
        script = "return getComputedStyle(root.querySelector('.game')).color"
        return int(player.run(script)[4:].split(",")[0]) < 128

    player.menu("options")
    player.choose("theme", "dark")
    player.find(".game[data-theme=dark]")
    player.until(has_dark_text)

    for name in ("background", "revealed"):
        player.run("game.style.setProperty(`--minesweeper-${args[0]}`, '#123')", name)
    player.choose("theme", "light")
    player.until(lambda: not has_dark_text())
