"""Memory over 1,000 games in one tab, and over 100 elements added and removed."""

from benchmarks.startup import ISOLATED
from support.standalone import player_at_new_site

MOST_GROWTH = 1.03

PLAY = """
  const idle = async () => {
    while (root.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
  };
  for (let played = 0; played < args[0]; played++) {
    await game.newGame();
    while (!["won", "lost"].includes(game.state.status)) {
      const covered = root.querySelectorAll("[role=gridcell][data-state=covered]");
      covered[Math.floor(Math.random() * covered.length)].click();
      root.querySelector("[data-action=hint]").click();
      await idle();
    }
  }
"""
ADD_AND_REMOVE = """
  for (let added = 0; added < args[0]; added++) {
    const guest = document.createElement("minesweeper-game");
    guest.setAttribute("level", "expert");
    document.body.append(guest);
    await guest.newGame();
    guest.shadowRoot.querySelector("[role=gridcell]").click();
    while (guest.state.status === "ready") await new Promise((go) => setTimeout(go));
    guest.remove();
  }
"""


def memory(player):
    """Megabytes in the page and its worker, and DOM nodes, after a collection."""
    size = player.run("return (await performance.measureUserAgentSpecificMemory()).bytes")
    player.browser.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    return size / 1e6, player.browser.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"]


def endure(player, what, script, step):
    readings = []
    for done in range(step, 6 * step, step):
        player.run(script, step)
        player.run("await game.newGame()")
        readings.append(memory(player))
        print(f"{done:5,} {what}: {readings[-1][0]:6.1f} MB, {readings[-1][1]:,} nodes", flush=True)
    (early_size, early_nodes), (size, nodes) = readings[1], readings[-1]
    assert size < MOST_GROWTH * early_size, "memory keeps growing"
    assert nodes < early_nodes + 500, "nodes are kept"


def main():
    with player_at_new_site(headers=ISOLATED) as player:
        player.browser.set_script_timeout(300)
        endure(player, "games", PLAY, 200)
        endure(player, "elements", ADD_AND_REMOVE, 20)
        assert player.console_errors() == []


if __name__ == "__main__":
    main()
