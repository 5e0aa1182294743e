"""How long each slice of background work keeps Python from a move, in Chromium."""

import json
from random import Random

from benchmarks.long_game import by_logic, by_rows, played
from benchmarks.stopwatch import percentile
from minesweeper import EXPERT, Game, Settings, hint
from minesweeper.exchange import links
from minesweeper.rules.game_state import GameState
from support.games import cells_left
from support.history import backup_of, import_backup
from support.standalone import player_at_new_site

# A move that comes just after a slice was sent waits from then until that slice's reply.
TIME_SLICES = """
  const slices = [];
  let spared = 0, open = 0, lastAt = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text, ...others) {
    if (typeof text === "string") {
      const [began, isSlice] = [performance.now(), text.endsWith('"isSlice":true}')];
      open++;
      this.addEventListener("message", function hear({ data }) {
        if (data.kind !== "reply") return;
        this.removeEventListener("message", hear);
        [open, lastAt] = [open - 1, performance.now()];
        if (isSlice) slices.push(lastAt - began);
        if (data.text.includes("SliceOverrunError")) spared++;
      });
    }
    post.call(this, text, ...others);
  };
"""
WHEN_DONE = """
  while (open || root.querySelector("progress") || performance.now() - lastAt < 1500)
    await new Promise((go) => setTimeout(go, 50));
  return [slices.splice(0), spared, (spared = 0)];
"""


def scattered(settings, seed, guesses):
    """Lucky guesses all over the board, and then a mine."""
    game, random = Game(settings, seed=seed), Random(seed)
    game.reveal(3, 3)
    for _ in range(guesses):
        game.reveal(*random.choice(cells_left(game, ".")))
    game.reveal(*cells_left(game, "*")[0])
    return json.loads(game.dumps())


def by_hints(seed):
    """With a pause before every tenth move, which the coach then explains."""
    game = Game(EXPERT, seed=seed)
    game.reveal(3, 3)
    while game.status == "playing":
        step = hint(game.position)
        act = game.flag if step.action == "flag" else game.reveal
        act(*step.cell, 5000 * (len(game.moves) // 10))
    return json.loads(game.dumps())


def review(player, record):
    """As another player's replay, which is judged and also searched for puzzles."""
    state = GameState.loads(json.dumps(record))
    state.setup = state.setup._replace(player="Ada")
    player.run("await game.open(args[0])", links.replay_link(state))
    return player.run(WHEN_DONE)


def main():
    games = {
        "A visit's first 2 reviews": [by_hints(seed) for seed in range(2)],
        "10 Expert games": [by_hints(seed) for seed in range(2, 12)],
        "40 × 40 / 480, scattered": [scattered(Settings(40, 40, 480), 1, 150)],
        "100 × 100, by logic": [played(by_logic())],
        "100 × 100, by rows": [played(by_rows())],
    }
    with player_at_new_site(TIME_SLICES) as player:
        player.browser.set_script_timeout(600)
        work = {name: [review(player, it) for it in records] for name, records in games.items()}
        import_backup(player, backup_of(5000))
        work["Import of 5,000 games"] = [player.run(WHEN_DONE)]
    print("\nA slice, ms               slices  median     99%   worst  broken off")
    for name, runs in work.items():
        times = [ms for slices, _, _ in runs for ms in slices]
        figures = "".join(f"{percentile(times, share):8.1f}" for share in (0.5, 0.99, 1))
        print(f"{name:<26}{len(times):6}{figures}{sum(run[1] for run in runs):12}")


if __name__ == "__main__":
    main()
