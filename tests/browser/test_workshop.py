"""bots.html, with the real Python."""

import json
import re

import pytest
from selenium.webdriver import ActionChains, Keys

from browser.test_accessibility import violations
from engine.test_bench_function import STARTERS, bot_in
from minesweeper import MEDIUM, bench, review
from minesweeper.formats import fragments
from minesweeper.site.words import CATALOGUES
from support.games import emulate
from support.hosting import Fault
from support.player import Player
from support.toolbox import ROOT
from support.visits import start_game, take_update, wait_until_stored
from support.workshop import WORKSHOP_CSP, Author

FIXTURES = ROOT / "tests" / "fixtures" / "v3"
SMALL = "def play(position):\n    return min(position.covered)"
# Ten times as fast, once the bot is playing.
QUICK_TURNS = """window.every = setInterval.bind(window);
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) {
    post.call(this, message);
    if (typeof message !== "string") return;
    setInterval = (tick, ms) => every(tick, ms / 10);
    MessagePort.prototype.postMessage = post;
  };"""


@pytest.fixture
def server(host, site):
    return host(site, headers={"Content-Security-Policy": WORKSHOP_CSP})


@pytest.fixture
def writer(browser, server):
    """Python never comes, which spares the time of its start."""
    server.files = {"assets/*.wasm*": Fault.STALLED}
    return Author(browser).visit(f"{server.url}bots.html").wait_ready()


def drafts(author):
    stored = author.run("return Object.entries(localStorage)")
    return sorted(json.loads(text)["source"] for key, text in stored if "draft@" in key)


def link_to(source, level="easy"):
    return fragments.write("bot", json.dumps({"source": source, "level": level}))


def tab_to(author, css):
    for _ in range(40):
        if author.run("return root.activeElement?.matches(args[0])", css):
            return
        author.keys(Keys.ESCAPE, Keys.TAB)
    pytest.fail(f"Tab does not reach {css}")


def test_by_keys_alone_a_beginner_gets_a_better_bot_and_looks_into_a_loss(browser, server):
    author = Author(browser).visit(f"{server.url}bots.html").wait_ready()
    author.choose("games", 20)
    tab_to(author, ".cm-content")
    ActionChains(browser).key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(
        Keys.CONTROL
    ).perform()
    author.wait_for_text("The bot won 0 of 20 games.")

    tab_to(author, "[data-action=next-starter]")
    author.keys(Keys.ENTER)
    tab_to(author, "[data-action=run]")
    author.keys(Keys.ENTER)
    native, hints = bench(bot_in(STARTERS[1]), MEDIUM, 20), bench(None, MEDIUM, 20)
    author.wait_for_text(f"The bot won {native.wins} of 20 games.")
    rates = [f"{rate:.1%}" for rate in (native.rate, 0, hints.rate)]
    assert re.findall(r"[\d.]+%", author.text(".rates")) == rates
    assert "between {:.1%} and {:.1%}".format(*native.interval) in author.message
    assert violations(author) == []

    tab_to(author, "[data-action=watch-game]")
    author.keys(Keys.ENTER)
    author.wait_for_text("Game ", ".status")
    author.keys(Keys.END)
    author.until(lambda: author.find_all("[data-state=exploded]"))
    assert author.text(".moves").replace("\xa0", " ").endswith(str(native.worst[0].moves[-1].cell))
    emulate(browser, 360, 740, prefers_color_scheme="dark")
    assert violations(author) == []

    tab_to(author, "[data-action=replay]")
    author.keys(Keys.ENTER)
    replay = "return root.querySelector('minesweeper-game')?.shadowRoot?.textContent ?? ''"
    author.until(lambda: review(native.worst[0]).verdict.split(". ")[0] in author.run(replay))
    author.run("root.querySelector('minesweeper-game').lang = 'de'")
    author.until(lambda: "Mine" in author.run(replay))
    author.keys(Keys.ESCAPE)
    author.until(
        lambda: author.focused("data-action") == "replay" and not author.find_all("dialog")
    )
    author.keys(Keys.ENTER)
    author.find("dialog")
    browser.back()
    author.until(lambda: not author.find_all("dialog"))
    assert author.text(".results small") == "One number · Medium"

    author.run(
        "root.querySelector('[data-action=watch]').click(); args[0].focus()",
        author.find(".cm-content"),
    )
    author.find(".turns")
    assert author.focused("contenteditable") == "true"
    assert author.console_errors() == []
    assert [
        key for key in author.run("return Object.keys(localStorage)") if "-bots:" not in key
    ] == []


def test_a_bot_that_goes_wrong_costs_only_its_own_run(browser, server):
    author = Author(browser).visit(f"{server.url}bots.html").wait_ready()
    author.choose("games", 20)

    said = author.result_of("def play(position):\n    print('<b>hi</b>')\n    position.coverd")
    assert "Did you mean: 'covered'?" in said
    assert author.text(".printed").startswith("<b>hi</b>\n")
    assert author.text(".cm-line.raised").strip() == "position.coverd"
    author.press("go-to-line")
    author.keys("#")
    author.until(
        lambda: "\n#    position" in author.code and not author.find_all(".cm-line.raised")
    )

    assert "MemoryError\nLine 2" in author.result_of(
        "kept = []\nwhile True: kept.append(bytes(10**7))"
    )
    assert "EOFError" in author.result_of("input()")
    assert "RecursionError" in author.result_of("def play(position): return play(position)")
    assert "broke its Python" in author.result_of("import os\nos._exit(1)")

    author.write("import random\nrandom.seed = None\nwhile True: print('on')").press("run")
    author.wait_for_text("Only the first 1,000 lines")
    author.press("stop")
    author.wait_for_text("Stopped.")
    assert browser.find_elements("tag name", "iframe") == []

    longer_than_a_turn = "import time\nend = time.time() + 1.5\nwhile time.time() < end: pass\n"
    author.write(f"{longer_than_a_turn}def play(p):\n    print('loaded')\n    while True: pass")
    author.run(QUICK_TURNS)
    assert "gave no move in 10 s" in author.finish()
    assert "loaded" in author.text(".results")
    author.run("setInterval = every")

    imports = (
        "import csv, decimal, email.mime.text, fractions, heapq, sqlite3, statistics, unittest"
    )
    assert "of 20 games" in author.result_of(f"{imports}\n{SMALL}")


def test_typing_makes_a_draft_which_a_reload_a_starter_and_a_second_tab_all_leave_whole(writer):
    starter = writer.code
    writer.write("first = 1").keys(Keys.ENTER, "more")
    assert writer.reload().code == "first = 1\nmore"

    writer.choose("bot", "starter:guess")
    writer.until(lambda: writer.code == starter)
    writer.write("second = 2")
    own_tab = writer.browser.current_window_handle
    address = writer.browser.current_url
    writer.browser.switch_to.new_window("tab")
    other = Author(writer.browser).visit(address).wait_ready()
    other.write("second = 22")
    writer.browser.switch_to.window(own_tab)
    writer.until(lambda: writer.code == "second = 22")

    writer.mouse().double_click(writer.find("[data-action=delete]")).perform()
    writer.until(lambda: writer.code == starter)
    writer.press("bring-back")
    assert drafts(writer) == ["first = 1\nmore", "second = 22"]


def test_escape_and_tab_leave_the_editor_also_from_a_list_of_completions(writer):
    writer.write("position.").keys("c")
    writer.wait_for_text("covered", ".cm-tooltip")
    writer.keys(Keys.ESCAPE, Keys.TAB)
    assert (writer.code, writer.focused("data-action")) == ("position.c", "next-starter")


def test_a_full_store_is_told_and_the_typing_goes_on(writer):
    writer.run("Storage.prototype.setItem = () => { throw new Error('full'); }")
    writer.write("a = 1").keys("2")
    writer.wait_for_text("not keeping your drafts")
    assert (writer.code, len(writer.find_all("option[value^=draft]"))) == ("a = 12", 1)
    writer.choose("bot", "starter:odds")
    writer.until(lambda: "analyse" in writer.code)
    assert "not keeping your drafts" in writer.message
    assert not writer.run("return dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    writer.run("addEventListener('beforeunload', (it) => it.stopImmediatePropagation(), true)")


def test_files_go_in_as_people_save_them_and_come_out_the_same(writer, tmp_path):
    def pick(name, data):
        (tmp_path / name).write_bytes(data)
        writer.find("[type=file]").send_keys(str(tmp_path / name))

    for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
        pick("мой.py", f"# é {encoding}\r\nx = 1\r\n".encode(encoding))
        writer.until(lambda encoding=encoding: writer.code == f"# é {encoding}\nx = 1\n")
    pick("picture.png", b"\x89PNG\0\0")
    writer.wait_for_text("picture.png cannot be read as text")
    pick("old.py", "print('größer')".encode("cp1252"))
    writer.wait_for_text("old.py cannot be read as text. Choose a .py file that is saved as UTF-8.")
    pick("long.py", ("#" + "字" * 140_000).encode())
    writer.wait_for_text("may have 100,000 characters")
    writer.write("#" * 100_001)
    assert len(drafts(writer)) == 3

    downloads = {"behavior": "allow", "downloadPath": str(tmp_path / "out")}
    writer.browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)
    writer.press("save-file")
    (saved,) = writer.until(lambda: list(tmp_path.glob("out/*.py")))
    assert (saved.name, saved.read_text("utf-8")) == ("мой.py", "# é utf-16\nx = 1\n")


@pytest.mark.core
def test_a_link_shows_its_code_and_neither_runs_it_nor_touches_a_draft(writer, server):
    writer.run("navigator.clipboard.writeText = () => Promise.reject()")
    writer.choose("level", "hard")
    writer.write("print('从 a link')").press("copy-link")
    link = writer.find(".told input").get_attribute("value")
    writer.write("mine = 1").visit(f"{server.url}licenses.txt").visit(f"{link}).").wait_ready()
    writer.wait_for_text("came with a link")
    assert (writer.code, writer.find("[name=level]").get_attribute("value")) == (
        "print('从 a link')",
        "hard",
    )
    assert "Press Run" in writer.message
    assert drafts(writer) == ["mine = 1"]

    writer.write("changed = 1")
    assert (writer.reload().code, drafts(writer)) == ("changed = 1", ["changed = 1", "mine = 1"])

    for fragment, cause in [
        (link_to(SMALL)[:-9], "damaged or cut short"),
        (link_to(SMALL).replace("=1.", "=2."), "newer version"),
        (link_to(SMALL, level="__proto__"), "damaged or cut short"),
        (link_to(" " * 50_000_000), "too long"),
    ]:
        writer.run("location.hash = args[0]", fragment)
        writer.wait_for_text(cause)
        assert writer.code == "changed = 1"


def test_a_released_draft_and_link_open(writer):
    stored = json.loads((FIXTURES / "bot-draft.json").read_bytes())
    writer.run("Object.assign(localStorage, args[0])", stored)
    assert writer.reload().code == SMALL
    writer.run("location.hash = args[0]", (FIXTURES / "bot-link.txt").read_text().strip())
    writer.until(lambda: writer.code == f"# Привет\n{SMALL}")


@pytest.mark.parametrize("language", ["de", "es", "ru", "zh"])
def test_it_speaks_each_language_also_in_the_starters_and_fits_a_small_phone(writer, language):
    words = json.loads((CATALOGUES / "workshop" / f"{language}.json").read_bytes())
    emulate(writer.browser, 320, 600)
    writer.choose("language", language)
    writer.wait_for_text(words["workshop.begin"])
    assert f"# {words['comment.play']}" in writer.code
    assert writer.reload().browser.title == words["workshop.title"]
    assert writer.run("return document.documentElement.lang") == language
    assert writer.run("return document.documentElement.scrollWidth") <= 320


def test_the_game_loads_none_of_it_and_after_one_use_it_works_offline_and_after_an_update(
    browser, host, site, next_site
):
    server = host(site)
    wait_until_stored(start_game(browser, server.url))
    assert [it.path for it in server.log if re.search("workshop|bots|pyodide-1", it.path)] == []

    browser.find_element("link text", "Write a bot").click()
    author = Author(browser).wait_ready()
    stored = "return (await Promise.all(args[0].map((it) => caches.match(it)))).every(Boolean)"
    assets = [f"assets/{path.name}" for path in site.glob("assets/workshop-*")]
    author.until(lambda: author.run(stored, ["bots.html", *assets]))
    server.folder = next_site
    take_update(author, server)
    server.stop()
    Player(browser).visit(server.url).wait_ready()
    author.visit(f"{server.url}bots.html").wait_ready().choose("games", 20)
    assert "of 20 games" in author.finish()


def test_neither_the_single_file_nor_the_package_has_the_editor(site, package):
    files = [site / "minesweeper-offline.html", *package.rglob("*.*")]
    assert [it.name for it in files if re.search(rb"codemirror|cm-editor", it.read_bytes())] == []
