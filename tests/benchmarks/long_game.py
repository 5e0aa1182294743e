"""A click and a review in a game of thousands of moves on 100 × 100 / 2000, in Chromium."""

import json
import time
from itertools import islice
from statistics import median

from benchmarks.stopwatch import milliseconds
from minesweeper import Game, Settings, analyse
from minesweeper.coach.review import Luck, judge_slice
from minesweeper.exchange import links
from minesweeper.rules.game_state import GameState
from support.asking import view
from support.games import cells_left, emulate
from support.standalone import player_at_new_site

MOVES = 6000
CLICKS = 100
ROUNDS = 3
CELLS_PER_LOOK = 6

# From the click to the task after the board changes. Gives times and characters written.
CLICK = """
  const cells = root.querySelectorAll("[role=gridcell]");
  const set = Storage.prototype.setItem;
  let written = 0;
  Storage.prototype.setItem = function (key, text) {
    written += text.length;
    set.call(this, key, text);
  };
  const times = [];
  for (const [index, type] of args[0]) {
    await new Promise((go) => setTimeout(go, 40));
    const began = performance.now();
    cells[index].dispatchEvent(new Event(type, { bubbles: true }));
    await new Promise((go) => new MutationObserver((_, self) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = go;
      port2.postMessage(self.disconnect());
    }).observe(root.querySelector(".grid"), { subtree: true, attributeFilter: ["data-state"] }));
    times.push(performance.now() - began);
  }
  return [times, written / times.length];
"""
REVIEW = """
  const began = performance.now();
  await game.open(args[0]);
  const bar = root.querySelector(".visit progress");
  const shown = new Set();
  while (bar.isConnected) {
    shown.add(bar.value);
    await new Promise((go) => setTimeout(go, 20));
  }
  return [performance.now() - began, shown.size];
"""


def new_game(no_guess):
    game = Game(Settings(100, 100, 2000, no_guess), seed=1)
    game.reveal(50, 50)
    return game


def by_logic():
    """As a person plays: a few of the proven cells nearest to the last, then another look."""
    game, (x, y) = new_game(no_guess=True), (50, 50)
    while True:
        analysis, rows = analyse(game.position), game.position.rows
        proven = [(a, b) for a, b in analysis.safe | analysis.mines if rows[b][a] == "#"]
        proven.sort(key=lambda at, x=x, y=y: ((at[0] - x) ** 2 + (at[1] - y) ** 2, at))
        for x, y in proven[:CELLS_PER_LOOK]:
            yield game, (x, y)


def by_rows():
    """Row by row, knowing the mines, which makes a guess of one move in twenty-five."""
    game = new_game(no_guess=False)
    return ((game, (x, y)) for y in range(100) for x in range(100))


def played(cells):
    """The record after `MOVES` moves and a last one on a mine."""
    made = 1
    for game, (x, y) in cells:
        if game.position.rows[y][x] == "#":
            (game.flag if game.layout.rows[y][x] == "*" else game.reveal)(x, y)
            made += 1
        if made == MOVES - 1:
            game.reveal(*cells_left(game, "*")[0])
            return json.loads(game.dumps())
    raise AssertionError("The game ended too soon.")


def clicks_after(player, record, made):
    """Resume the game after so many moves, and time its next reveals."""
    so_far = json.dumps(record | {"moves": record["moves"][:made]})
    game = Game.loads(so_far)
    saved = {"version": 1, "id": f"at{made}", "record": so_far, "clockMs": 0, "picture": view(game)}
    player.run(
        "localStorage.clear(); localStorage.setItem('minesweeper:game', args[0])", json.dumps(saved)
    )
    reveals = (cell for _, action, cell in record["moves"][made:] if action == "reveal")
    return player.reload().run(CLICK, [(100 * y + x, "click") for x, y in islice(reveals, CLICKS)])


def review_natively(state):
    judged, luck = 0, Luck()
    while judged < len(state.moves):
        judgements, luck = judge_slice(state, judged, luck)
        judged += len(judgements)


def main():
    records = {"By logic": played(by_logic()), "By rows": played(by_rows())}
    with player_at_new_site() as player:
        emulate(player.browser, 1280, 900)
        early, late = [], []
        for _ in range(ROUNDS):
            for made, rounds in [(10, early), (5000, late)]:
                rounds.append(clicks_after(player, records["By logic"], made))
        print("\nA click              median ms  KB written")
        medians = [median(ms for times, _ in rounds for ms in times) for rounds in (early, late)]
        for name, ms, rounds in zip(
            ["At the start", "After 5,000"], medians, (early, late), strict=True
        ):
            print(f"{name:<20}{ms:10.1f}{rounds[0][1] / 1000:12.1f}")
        print(f"Ratio {medians[1] / medians[0]:.2f}")

        print(f"\nReview of {MOVES:,} moves   s  CPython  ratio  steps of progress shown")
        for name, record in records.items():
            state = GameState.loads(json.dumps(record))
            runs = []
            for _ in range(ROUNDS):
                player.reload()
                time.sleep(1)
                runs.append(player.run(REVIEW, links.replay_link(state)))
            ms, steps = sorted(runs)[ROUNDS // 2]
            native = milliseconds(review_natively, state, repeats=ROUNDS)
            print(f"{name:<20}{ms / 1000:6.2f}{native / 1000:9.2f}{ms / native:6.1f}×{steps:8}")


if __name__ == "__main__":
    main()
