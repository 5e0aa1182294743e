"""Memory in one tab, over 1,000 games, 1,000 puzzles, 200 routes and 100 elements. Linux only."""

from benchmarks.startup import memory_mb
from support.standalone import player_at_new_site

# The whole browser is what shows Python's heap, and its size wanders more than the page's.
MOST_GROWTH = {"page MB": 1.1, "browser MB": 1.15, "DOM nodes": 1.5}

PLAY = """
  const idle = async () => {
    while (root.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
  };
  for (let played = 0; played < args[0]; played++) {
    await game.newGame();
    while (!["won", "lost"].includes(game.state.status)) {
      const covered = root.querySelectorAll("[role=gridcell][data-state=covered]");
      covered[Math.floor(Math.random() * covered.length)].click();
      await idle();
      root.querySelector("[data-action=hint]")?.click(); // gone once the game is over
      await idle();
    }
  }
"""
SOLVE = """
  const press = async (css) => {
    const find = () => [...root.querySelectorAll(css)].find((it) => it.checkVisibility());
    while (!find()) await new Promise((go) => setTimeout(go));
    find().click();
    do await new Promise((go) => setTimeout(go));
    while (root.querySelector("[aria-busy=true]"));
  };
  await press("[data-action=learn]");
  await press("[data-action=practise-mix]");
  while (root.querySelector("dialog")) await new Promise((go) => setTimeout(go));
  for (let solved = 0; solved < args[0]; solved++) {
    await press("[data-action=learn-hint]");
    const next = "[data-action=step-forward]:not([aria-disabled])";
    while (root.querySelector(next)?.checkVisibility()) await press(next);
    const target = root.querySelector("[data-highlight=target]");
    target.focus();
    const place = root.querySelector(".sketch .target").getAttribute("transform");
    if (root.querySelector(`.sketch .safe[transform="${place}"]`)) target.click();
    else target.dispatchEvent(new KeyboardEvent("keydown", { key: "f", bubbles: true }));
    await press("[data-action=onward]");
  }
"""
STUDY_SPEED = """
  const press = async (action) => {
    const find = () => root.querySelector(`[data-action=${action}]:not([aria-disabled])`);
    while (!find()) await new Promise((go) => setTimeout(go));
    find().click();
  };
  for (let studied = 0; studied < args[0]; studied++) {
    await game.newGame();
    while (!["won", "lost"].includes(game.state.status)) {
      const covered = root.querySelectorAll("[role=gridcell][data-state=covered]");
      covered[Math.floor(Math.random() * covered.length)].click();
      while (root.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
    }
    for (const action of ["details", "watch-route", "forward", "leave", "details"])
      await press(action);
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
# Games played with no pause leave their reviews waiting, and each of those holds its game.
NOTE_REQUESTS = """
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    window.askedAt = performance.now();
    post.apply(this, message);
  };
"""
UNTIL_QUIET = """
  await game.newGame();
  while (performance.now() - askedAt < 2000) await new Promise((go) => setTimeout(go, 100));
"""


def memory(browser):
    browser.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    return {
        "page MB": browser.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"] / 1e6,
        "browser MB": memory_mb(browser.service.process.pid),
        "DOM nodes": browser.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"],
    }


def endure(player, what, script, step):
    readings = []
    for done in range(step, 6 * step, step):
        for _ in range(4):  # Selenium waits two minutes for an answer
            player.run(script, step // 4)
        player.run(UNTIL_QUIET)
        readings.append(memory(player.browser))
        figures = ", ".join(f"{value:.1f} {name}" for name, value in readings[-1].items())
        print(f"{done:5,} {what}: {figures}", flush=True)
    for name, most in MOST_GROWTH.items():
        assert readings[-1][name] < most * readings[1][name], f"{name} keeps growing"


def main():
    with player_at_new_site(NOTE_REQUESTS) as player:
        player.browser.set_script_timeout(120)
        endure(player, "games", PLAY, 200)
        endure(player, "puzzles", SOLVE, 200)
        endure(player, "routes", STUDY_SPEED, 40)
        endure(player, "elements", ADD_AND_REMOVE, 20)
        assert player.console_errors() == []


if __name__ == "__main__":
    main()
