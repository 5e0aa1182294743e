"""Play each release, publish today's build at its address, and find everything there.

Then put that release's storage back again and again, and kill the tab at each write of the upgrade.
"""

import itertools
import json
import re
import tempfile
from pathlib import Path

from minesweeper import Game, analyse
from support import browsers, storage
from support.games import WALL, before_each_page, cells_left, on_show, win_by_script
from support.history import CATCH_FILE, import_backup
from support.hosting import Fault, Host
from support.killing import STALLED_FILE, STOP_AT_WRITE, kill_once_stopped
from support.player import Player
from support.releases import FIRST_RELEASE, SECOND_RELEASE, build_release
from support.standalone import new_site
from support.visits import FORGET_THE_PLAYER, take_update, wait_for_snapshot, wait_until_stored

OLD_STORES = re.compile(r'"minesweeper:(statistics|learning|dailies|history)')
BUILD = "return document.querySelector('script[type=module]').src"
EACH_CATEGORY = """
  const select = root.querySelector("[name=category]");
  const found = [];
  for (const option of select.options) {
    option.selected = true;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((go) => setTimeout(go, 50));
    const figures = [...root.querySelectorAll("dialog dt")]
      .map((name) => `${name.textContent}: ${name.nextElementSibling.textContent}`);
    // The dailies have the calendar's run in place of a streak.
    const isDaily = option.text.startsWith("Daily");
    found.push(figures.filter((it) => !(isDaily && /streak|row|run/i.test(it))));
  }
  return found;
"""


def texts(player, css):
    return player.run("return [...root.querySelectorAll(args[0])].map((it) => it.innerText)", css)


def totals(player):
    """From the open statistics."""
    player.wait_for_text("Played", "dialog")
    return player.run(EACH_CATEGORY)


def backup(player):
    player.run(CATCH_FILE)
    player.press("export")
    return player.until(lambda: player.run("return window.saved?.text()"))


def link(player, form):
    player.menu("share")
    player.press(f"export-{form}-link")
    address = player.until(lambda: player.find("[name=output]").get_property("value"))
    player.press("close")
    return address


def started(player, record):
    while True:
        player.run("await game.newGame()")
        player.click(4, 4)
        if player.settle().state["status"] == "playing":
            return Game.loads(record())


def play_a_little(player, record):
    """A win, a loss and some options. Gives the win and its links."""
    won = started(player, record)
    while won.status == "playing":
        won.reveal(*(cell := cells_left(won, ".")[0]))
        player.click(*cell)
    player.wait_for(status="won")
    links = {form: link(player, form) for form in ("board", "replay")}
    player.click(*cells_left(started(player, record), "*")[0])
    player.wait_for(status="lost")
    player.menu("options")
    player.choose("theme", "dark")
    player.find("[name=chording]").click()
    player.press("close")
    return won, links


def play_the_first_release(player):
    def record():
        return json.loads(player.stored("game"))["record"]

    won, links = play_a_little(player, record)
    player.menu("statistics")
    shown, file = {"totals": totals(player)}, backup(player)
    player.press("close")
    player.right_click(*cells_left(started(player, record), "*")[0])
    return won, links, shown, file


def play_the_second_release(player):
    won, links = play_a_little(player, player.record)
    player.daily()
    win_by_script(player, Game.loads(player.settle().record()))
    player.play_board(*WALL)
    for cell in [(0, 2), (1, 0)]:
        player.click(*cell)
    player.settle().press("undo-loss")
    for x in (0, 2, 4):
        player.click(x, 0)
    player.wait_for(status="won")
    player.press("learn")
    player.press("lesson-numbers")
    for _ in range(4):
        player.press("step-forward")
    for page in (1, 2, 3):
        player.wait_for_text(f"{page} of 3")
        while not player.settle().find("[data-action=onward]").is_displayed():
            player.click(*min(analyse(on_show(player)).safe))
        player.press("onward")
    player.press("leave")
    shown = everything_shown(player)
    assert shown["history"].pop(0).startswith("Won"), "the ending after the undo, now a note"
    player.statistics()
    totals(player)
    file = backup(player)
    player.press("close")
    player.right_click(*cells_left(started(player, player.record), "*")[0])
    return won, links, shown, file


def everything_shown(player, only=("totals", "history", "daily", "lessons")):
    player.statistics()
    shown = {"totals": totals(player)}
    if "history" in only:
        player.press("history")
        player.find(".games li")
        listed = texts(player, ".games li")
        shown["history"] = [game.replace(", then won after an undo", "") for game in listed]
    player.press("close")
    if "daily" in only:
        player.press("daily")
        player.wait_for_text("Longest run", "dialog")
        shown["daily"] = texts(player, "dialog :is(dd, [data-ending=won])")
        player.press("close")
    if "lessons" in only:
        player.press("learn")
        player.find("[data-action=practise-mix]")
        lessons, mix = (
            texts(player, f"dialog [data-action^={it}]") for it in ("lesson-", "practise-mix")
        )
        shown["lessons"] = ["Done" in it for it in lessons], re.findall(r"\d+", mix[0])
        player.press("close")
    return shown


def game_in_hand(player):
    state = player.settle().state
    return [state[name] for name in ("status", "rows", "minesLeft", "best")]


def upgrade(player, host, today, play):
    """Gives the release's storage, its game in hand and what it showed."""
    wait_until_stored(player.visit(host.url).wait_ready())
    won, links, shown, file = play(player)
    left, stored = game_in_hand(player), storage.dump(player)
    assert left[-1] > 0

    host.folder, released = today, player.run(BUILD)
    take_update(player, host)
    assert player.visit(host.url).wait_ready().run(BUILD) != released
    found = game_in_hand(player), everything_shown(player, shown)
    assert found == (left, shown), f"{found} is not {left, shown}"
    assert not OLD_STORES.search(storage.dump(player))
    assert player.find(".game").get_attribute("data-theme") == "dark"
    player.menu("options")
    assert player.find("[name=chording]").is_selected()
    player.press("close")

    player.statistics()
    player.press("reset")
    player.press("yes")
    player.wait_for(best=0)
    player.press("close")
    import_backup(player, file)
    assert everything_shown(player, shown) == shown

    player.visit(links["replay"]).wait_for_text(f"Move 1 of {len(won.moves)}")
    player.visit(links["board"]).press("yes")
    player.wait_for(status="ready")
    assert Game.loads(player.record()).layout.rows == won.layout.rows
    assert player.console_errors() == []
    return stored, left, shown


def kill_at_each_write(player, host, stored, left, shown):
    for write in itertools.count():
        player.visit(host.url + "licenses.txt").run(FORGET_THE_PLAYER + "sessionStorage.clear()")
        storage.put_back(player, stored)
        host.log.clear()
        before_each_page(player.browser, f"window.writesLeft = {write}; {STOP_AT_WRITE}")
        player.run("setTimeout(() => location.assign(args[0]))", host.url)
        if not kill_once_stopped(player, host, patience_s=8):
            break
        player.visit(host.url).wait_ready()
        assert (game_in_hand(player), everything_shown(player, shown)) == (left, shown), write
        assert not OLD_STORES.search(storage.dump(player)), write
    return write


def main():
    releases = {FIRST_RELEASE: play_the_first_release, SECOND_RELEASE: play_the_second_release}
    with tempfile.TemporaryDirectory() as work, new_site() as today:
        today.files[STALLED_FILE] = Fault.STALLED
        for release, play in releases.items():
            host = Host(build_release(release, Path(work, release)))
            with browsers.launch() as browser:
                player = Player(browser)
                stored, left, shown = upgrade(player, host, today.folder, play)
                wait_for_snapshot(player.visit(today.url).wait_ready())
                kills = kill_at_each_write(player, today, stored, left, shown)
            host.stop()
            print(f"{release} came through whole, also when killed before each of {kills} writes")


if __name__ == "__main__":
    main()
