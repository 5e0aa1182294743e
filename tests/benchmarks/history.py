"""A player of 50,000 games and 1,800 dailies, beside a new one."""

import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.positions import START
from minesweeper import EXPERT, Game, hint
from minesweeper.core.settings import LEVELS
from minesweeper.formats.fragments import pack
from support import browsers
from support.games import WALL, before_each_page
from support.history import CATCH_FILE, backup_of
from support.hosting import Host
from support.player import Player
from support.standalone import new_site
from support.visits import wait_for_snapshot, wait_until_stored

GAMES, DAILIES = 50_000, 1800
ROUNDS = 15

COUNT_REQUESTS = """
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text, ...rest) {
    if (typeof text === "string") window.sent = (window.sent ?? 0) + text.length;
    post.call(this, text, ...rest);
  };
"""
TIMING = """
  const nextTask = () => new Promise((go) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = go;
    port2.postMessage(0);
  });
  const timed = async (act, isDone) => {
    await new Promise((go) => setTimeout(go, 100));
    const began = performance.now();
    act();
    while (!isDone()) await new Promise((go) => setTimeout(go));
    await nextTask();
    return performance.now() - began;
  };
  const press = (action) => () => root.querySelector(`[data-action=${action}]`).click();
"""
# Each time runs to the task after the change, and a dialog's to the one after it is painted.
ONE_VISIT = """
  await game.ready;
  const start = performance.now();
  const click = (at) => () => root.querySelectorAll(".cell")[at].click();
  const painted = async (ms) => {
    const began = performance.now();
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    return ms + performance.now() - began;
  };
  const shows = (css) => () => root.querySelector(css);
  const clicks = [], ends = [], stores = [];
  let sent;
  for (let round = 0; round < 4; round++) {
    await game.open(args[0]);
    await timed(click(10), () => game.state.status === "playing");
    window.sent = 0;
    clicks.push(await timed(click(0), () => game.state.rows[0][0] !== "#"));
    sent = window.sent;
    const isStored = () => !Object.keys(localStorage).some((key) => key.includes("outbox"));
    const drawn = await timed(click(1), () => game.state.status === "lost");
    const drawnAt = performance.now();
    while (!isStored()) await new Promise((go) => setTimeout(go));
    ends.push(drawn);
    stores.push(drawn + performance.now() - drawnAt);
    await new Promise((go) => setTimeout(go, 200));
  }
  const history = await painted(await timed(press("games"), shows(".games li")));
  const statistics = await painted(await timed(press("statistics"), shows("[data-action=export]")));
  const insights = await painted(await timed(press("insights"), shows(".bars")));
  press("close")();
  const daily = await painted(await timed(press("daily"), shows("dialog .figures")));
  const middle = (times) => times.sort((a, b) => a - b).slice(1, 3).reduce((a, b) => a + b) / 2;
  return [start, sent, ...[clicks, ends, stores].map(middle), history, statistics, insights, daily];
"""
FIGURES = [
    "Start of the page, ms",
    "A click sends, characters",
    "A click, ms",
    "The end of a game, ms",
    "…until the database has it, ms",
    "History opens, ms",
    "Statistics open, ms",
    "Insights open, ms",
    "The calendar opens, ms",
]


def won_game():
    game, at_ms = Game(replace(EXPERT, no_guess=True), seed=1), 0
    game.reveal(*START)
    while game.status == "playing":
        advice, at_ms = hint(game.position), at_ms + 300 + len(game.dumps()) % 457
        (game.flag if advice.action == "flag" else game.reveal)(*advice.cell, at_ms)
    return game


def timed_import(player, file):
    """The seconds that it takes, and how many different states of progress were seen."""
    player.statistics()
    player.find("dialog [type=file]").send_keys(str(file))
    began, seen = time.perf_counter(), set()
    while not (outcome := player.text(".outcome")).endswith("."):
        seen.add(player.run("return root.querySelector('.outcome progress')?.value"))
        time.sleep(0.2)
    seconds = time.perf_counter() - began
    player.press("close")
    return seconds, len(seen - {None}), outcome


def main():
    with new_site() as site, browsers.launch() as browser, tempfile.TemporaryDirectory() as work:
        before_each_page(browser, COUNT_REQUESTS)
        player, hosts = Player(browser), [site, Host(site.folder)]
        for host in hosts:
            wait_until_stored(player.visit(host.url).wait_ready())
            wait_for_snapshot(player)
        file = Path(work, "backup.json")
        file.write_text(backup_of(GAMES, DAILIES, list(LEVELS), pack(won_game().dumps())))
        print("Import: {:.1f} s, in {} steps of progress. {}".format(*timed_import(player, file)))

        visits = [[], []]
        for _ in range(ROUNDS):
            for host, times in zip(hosts, visits, strict=True):
                times.append(player.visit(host.url).run(TIMING + ONE_VISIT, "\n".join(WALL)))
        new, old = ([median(column) for column in zip(*times, strict=True)] for times in visits)
        print(f"\n{'':<32}{'new':>8}{'veteran':>9}{'ratio':>7}")
        for name, first, second in zip(FIGURES, new, old, strict=True):
            print(f"{name:<32}{first:8.1f}{second:9.1f}{second / first:6.2f}×")

        player.visit(hosts[1].url).wait_ready().statistics()
        player.find("[data-action=export]")
        ms = player.run(f"{CATCH_FILE}{TIMING} return timed(press('export'), () => window.saved)")
        file.write_text(player.run("return saved.text()"))
        rows = len(json.loads(file.read_text())["rows"])
        print(
            f"\nExport: {ms / 1000:.1f} s, for {rows} rows in {file.stat().st_size / 1e6:.1f} MB."
        )
        player.visit(hosts[0].url).wait_ready()
        print(
            "Its import: {:.1f} s, in {} steps of progress. {}".format(*timed_import(player, file))
        )
        with file.open("ab") as too_large:
            too_large.truncate(300_000_000)
        print("Past the limit: {0:.1f} s. {2}".format(*timed_import(player, file)))


if __name__ == "__main__":
    main()
