"""From the release of the mouse button to the updated board, in Chromium."""

import time
from random import Random

from benchmarks.stopwatch import percentile
from minesweeper import EXPERT, Game, Settings
from support.games import cells_left, emulate, set_attributes
from support.standalone import player_at_new_site

MOVES = 300
PEER_MOVES = 100
CASES = [("Expert", EXPERT), ("100 × 100 / 2000", Settings(100, 100, 2000))]

# The peer does the least that any game could: it writes into the cell, with no Python.
MEASURE = """
  const grid = root.querySelector("[role=grid]");
  window.cells = [...grid.querySelectorAll("[role=gridcell]")];
  let released = null;
  grid.addEventListener("pointerdown", ({ button, timeStamp }) => {
    if (button === 2) released = timeStamp; // a flag goes on at the press
  }, { capture: true });
  grid.addEventListener("pointerup", (event) => {
    if (event.button === 2) return;
    released = event.timeStamp;
    if (!window.peer) return;
    event.stopImmediatePropagation();
    event.target.dataset.state = "n1";
    event.target.textContent = "1";
  }, { capture: true });
  new MutationObserver(() => {
    if (released === null) return;
    const since = released;
    released = null;
    grid.getBoundingClientRect();
    const laidOut = performance.now() - since;
    requestAnimationFrame(() => setTimeout(() => report([laidOut, performance.now() - since])));
  }).observe(grid, { subtree: true, attributeFilter: ["data-state"] });
"""
AIM = """
  cells[args[0]].scrollIntoView({ block: "nearest", inline: "nearest" });
  window.measured = new Promise((resolve) => { window.report = resolve });
  await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
  const { x, y, width } = cells[args[0]].getBoundingClientRect();
  return { x: x + width / 2, y: y + width / 2 };
"""


def main():
    with player_at_new_site() as player:
        emulate(player.browser, 1280, 900)
        print("\n95th percentile, ms    laid out  painted   peer  ratio")
        for name, settings in CASES:
            ours, peer = measure(player.reload(), settings)
            laid_out, painted = (percentile(times, 0.95) for times in zip(*ours, strict=True))
            floor = percentile([painted for _, painted in peer], 0.95)
            beside_peer = f"{painted:9.1f}{floor:7.1f}{painted / floor:6.2f}×"
            print(f"{name:<22}{laid_out:9.1f}{beside_peer}")


def measure(player, settings):
    """Reveals and flags in a seeded game, and then as many clicks that the peer answers."""
    size = {"columns": settings.width, "rows": settings.height, "mines": settings.mines}
    set_attributes(player, seed=1, **size)
    player.run(MEASURE)
    game, random = Game(settings, seed=1), Random(1)
    game.reveal(3, 3)
    ours = [click(player, settings, (3, 3), "left")]
    while len(ours) < MOVES and len(cells_left(game, ".")) > 1:
        flagging = random.random() < 0.25 and cells_left(game, "*")
        cell = random.choice(cells_left(game, "*" if flagging else "."))
        (game.flag if flagging else game.reveal)(*cell)
        ours.append(click(player, settings, cell, "right" if flagging else "left"))
    player.run("window.peer = true")
    return ours, [click(player, settings, (n % 30, n // 30), "left") for n in range(PEER_MOVES)]


def click(player, settings, cell, button):
    event = player.run(AIM, cell[1] * settings.width + cell[0]) | {
        "button": button,
        "clickCount": 1,
    }
    player.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event | {"type": "mousePressed"})
    # About as long as a quick finger holds the button, and at no fixed point of a frame.
    time.sleep(Random(str(cell)).uniform(0.04, 0.07))
    player.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event | {"type": "mouseReleased"})
    time.sleep(0.05)  # so that the driver's next script does not get in the way
    return player.run("return measured")


if __name__ == "__main__":
    main()
