"""A history of 2,000 Expert games: its list beside reading the same entries raw, and the rest."""

from dataclasses import replace
from statistics import median

from benchmarks.positions import START
from minesweeper import EXPERT, Game, hint
from minesweeper.formats.fragments import pack
from support.history import CATCH_FILE, fill_history
from support.standalone import player_at_new_site

GAMES = 2000
ROUNDS = 7
PRESS_AND_WAIT = """
  const began = performance.now();
  root.querySelector(`[data-action=${args[0]}]`).click();
  while (!root.querySelector(args[1]) && !window.saved) await new Promise((go) => setTimeout(go));
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return performance.now() - began;
"""
READ_RAW = """
  const began = performance.now();
  const settled = (asked) => new Promise((go) => { asked.onsuccess = () => go(asked.result) });
  const database = await settled(indexedDB.open("minesweeper:history"));
  await settled(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return performance.now() - began;
"""


def won_game():
    game, at_ms = Game(replace(EXPERT, no_guess=True), seed=1), 0
    game.reveal(*START)
    while game.status == "playing":
        advice, at_ms = hint(game.position), at_ms + 300 + len(game.dumps()) % 457
        (game.flag if advice.action == "flag" else game.reveal)(*advice.cell, at_ms)
    return game


def main():
    with player_at_new_site() as player:
        fill_history(player, GAMES, packed=pack(won_game().dumps()))
        times = []
        for _ in range(ROUNDS):
            player.reload()
            listed = player.run(PRESS_AND_WAIT, "games", ".games li")
            times.append(
                (listed, player.run(READ_RAW), player.run(PRESS_AND_WAIT, "insights", "figure"))
            )
        listed, raw, insights = map(median, zip(*times, strict=True))
        print(f"The list opens in {listed:.0f} ms (target 200), {listed / raw:.1f}× a raw read.")
        print(f"Insights take {insights:.0f} ms.")
        player.run(CATCH_FILE + PRESS_AND_WAIT, "statistics", "[data-action=export]")
        exported = player.run(PRESS_AND_WAIT, "export", ".never")
        size = player.run("return saved.size") / 1e6
        print(f"The backup takes {exported:.0f} ms, and is {size:.1f} MB.")


if __name__ == "__main__":
    main()
