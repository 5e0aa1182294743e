"""Which language the game speaks, what it downloads for it, and whether its words fit a phone."""

import json
import re

import pytest

from minesweeper.site.words import CATALOGUES
from support.games import CORNERS, WALL, emulate, set_attributes
from support.hosting import Fault
from support.player import Player
from support.states import every_state
from support.visits import make_first_move, wait_until_stored

WORDS = {path.stem: json.loads(path.read_bytes()) for path in sorted(CATALOGUES.glob("*.json"))}
PLAIN_ENGLISH = {text for text in WORDS["en"].values() if re.fullmatch(r"[^{]*[a-z]{3}[^{]*", text)}

# Text that runs out of its box or off the screen, is cut short, or breaks inside a word.
OVERFLOWS = r"""
  const faults = [], range = new Range();
  const words = /\p{sc=Han}|[\p{sc=Latn}\p{sc=Cyrl}]+/gu;
  const top = root.querySelector("dialog") ?? root;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen, .grid, option")) continue;
    const box = parent.closest("button, dialog, .game").getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(words)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      const isOutside = left < box.left - 1 || right > Math.min(box.right, innerWidth) + 1;
      if (isOutside || range.getClientRects().length > 1) faults.push(word);
    }
  }
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of root.querySelectorAll("select")) {
    const it = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(it.paddingLeft) - parseFloat(it.paddingRight);
    const { text } = select.selectedOptions[0];
    ruler.font = `${it.fontWeight} ${it.fontSize} ${it.fontFamily}`;
    if (select.checkVisibility() && ruler.measureText(text).width > room + 1) faults.push(text);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page");
  return faults;
"""
EVERY_TEXT = """return [...root.querySelectorAll("*")].flatMap((it) => [
  ...[...it.childNodes].map((node) => node.data), it.ariaLabel, it.title]).filter(Boolean)"""
IN_LANGUAGE = f"""
  game.lang = args[0];
  while (root.querySelector(".game").lang !== args[0] || root.querySelector("[aria-busy=true]"))
    await new Promise((go) => setTimeout(go));
  const found = [(() => {{ {OVERFLOWS} }})(), (() => {{ {EVERY_TEXT} }})()];
  game.lang = "";
  while (root.querySelector(".game").lang !== "en") await new Promise((go) => setTimeout(go));
  return found;
"""


def prefer(browser, languages):
    agent = browser.execute_script("return navigator.userAgent")
    override = {"userAgent": agent, "acceptLanguage": languages}
    browser.execute_cdp_cmd("Emulation.setUserAgentOverride", override)


def wait_for_language(player, language):
    player.wait_for_text(WORDS[language]["bar.puzzles"], ".settings")
    assert player.find(".game").get_attribute("lang") == language


def catalogues_asked_for(server):
    return {name for request in server.log for name in re.findall(r"words-(\w+)", request.path)}


def catalogues_stored(player):
    addresses = player.browser.execute_script(
        """return caches.keys()
          .then((names) => Promise.all(names.map(async (it) => (await caches.open(it)).keys())))
          .then((requests) => requests.flat().map(({ url }) => url));"""
    )
    return set(re.findall(r"words-(\w+)", " ".join(addresses)))


def choose_language(player, language):
    player.menu("options")
    player.choose("language", language)
    wait_for_language(player, language)
    player.press("close")


def leave(player):
    player.browser.get(f"{player.browser.current_url}licenses.txt")


def test_every_screen_is_translated_and_fits_320_px(player):
    def faults_here():
        for language in WORDS:
            english = PLAIN_ENGLISH - set(WORDS[language].values()) - {"English"}
            faults, texts = player.run(IN_LANGUAGE, language)
            yield from ((language, word) for word in [*faults, *english & set(texts)])

    emulate(player.browser, 320, 640)
    faults = {state: list(faults_here()) for state in every_state(player)}
    player.choose("level", "intermediate")
    faults["a long name"] = list(faults_here())
    assert {state: words for state, words in faults.items() if words} == {}


def test_words_that_do_not_fit_are_noticed(player):
    emulate(player.browser, 320, 640)
    player.run("root.querySelector('[data-action=daily] span').append('x'.repeat(60))")
    assert player.run(OVERFLOWS) == ["x" * 60]


@pytest.mark.pyodide
def test_the_site_follows_the_browser_and_downloads_only_that_language(browser, home):
    prefer(browser, "fr,de-CH,en")
    home.files["assets/*.wasm*"] = Fault.STALLED
    player = Player(browser).visit(home.url)
    wait_for_language(player, "de")
    assert browser.execute_script("return document.documentElement.lang") == "de"
    assert player.run("return document.querySelector('nav a').text") == WORDS["de"]["page.bots"]
    del home.files["assets/*.wasm*"]
    wait_until_stored(player.wait_ready())
    assert catalogues_asked_for(home) == catalogues_stored(player) == {"de"}

    choose_language(player, "es")
    player.until(lambda: catalogues_stored(player) == {"de", "es"})
    assert catalogues_asked_for(home) == {"de", "es"}


@pytest.mark.core
@pytest.mark.parametrize("then", [make_first_move, leave], ids=["a move", "leaving"])
def test_every_language_is_there_offline_after_one_visit(browser, host, site, then):
    server = host(site, headers={"Cache-Control": "no-store"})
    player = Player(browser).visit(server.url).wait_ready()
    wait_until_stored(player)
    assert catalogues_stored(player) == set()
    then(player)
    player.until(lambda: catalogues_stored(player) == set(WORDS) - {"en"})
    server.stop()
    choose_language(player.visit(f"{server.url}?from=home-screen").wait_ready(), "ru")


def test_a_choice_in_options_changes_all_at_once_and_is_kept(player):
    player.play_board(*CORNERS)
    player.click(2, 0)
    player.click(0, 0)
    player.settle().press("replay")
    player.menu("options")
    player.choose("language", "ru")
    player.wait_for_text(WORDS["ru"]["options.theme"], "dialog")
    assert PLAIN_ENGLISH & set(player.run(EVERY_TEXT)) <= {"English", *WORDS["ru"].values()}
    assert player.browser.title == WORDS["ru"]["bar.game"]
    player.press("close")
    player.press("leave")
    player.press("details")
    player.until(lambda: re.search(r"\d,\d", player.text(".details .figures")))

    wait_for_language(player.reload(), "ru")
    player.menu("options")
    player.choose("language", "")
    wait_for_language(player, "en")


@pytest.mark.core
def test_each_element_follows_its_own_lang_or_the_nearest_around_it(browser, guest):
    game = "<minesweeper-game id={} {}></minesweeper-game>".format
    guest(f"<main lang=es-MX>{game('a', '')}{game('b', 'lang=zh-Hans')}{game('c', 'lang=tlh')}")
    first, second, third = (Player(browser, f"#{name}").wait_ready() for name in "abc")
    for player, language in [(first, "es"), (second, "zh"), (third, "en")]:
        wait_for_language(player, language)

    second.play_board(*WALL)
    second.run("game.scrollIntoView()")
    second.click(0, 2)
    second.settle().keys("h")
    second.wait_for_text("。" + WORDS["zh"]["hint.again"])
    first.run("game.scrollIntoView()")
    first.menu("options")
    first.find("[name=theme]")
    assert first.find_all("[name=language]") == []
    first.run("document.querySelector('main').lang = 'de_DE'")
    wait_for_language(first, "de")
    set_attributes(second, lang="ru")
    wait_for_language(second, "ru")
    assert second.state["status"] == "playing"


@pytest.mark.parametrize(
    ("tag", "weekday"), [("en-US", "Sun"), ("en-GB", "Mon"), ("zh-TW", "周一"), ("de", "Mo")]
)
def test_the_week_begins_as_the_locale_has_it_and_in_the_script_of_the_words(player, tag, weekday):
    player.run("game.lang = args[0]", tag)
    wait_for_language(player, tag[:2])
    player.press("daily")
    assert player.find(".days small:first-child").text == weekday
