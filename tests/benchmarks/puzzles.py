"""How long a player waits for the next puzzle, beside one who leaves no time to deal it."""

import time

from minesweeper.dealing.ladder import TOP_RUNG
from support.puzzles import answer
from support.standalone import player_at_new_site

from .stopwatch import percentile

THOUGHT_S = 2
PUZZLES, HURRIED = 36, 12
NEXT = """
  const began = performance.now();
  root.querySelector("[data-action=onward]").click();
  while (!root.querySelector("[data-outcome=open]")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
"""


def main():
    with player_at_new_site() as player:
        player.press("learn")
        player.press("climb")
        waits = []
        for number in range(PUZZLES + HURRIED):
            time.sleep(THOUGHT_S * (number < PUZZLES))
            answer(player)
            waits.append(player.run(NEXT))
        assert player.text(".status strong") == f"Rung {TOP_RUNG}"
        print(f"\n{'ms until the next puzzle is drawn':<42}{'median':>8}{'worst':>8}")
        for name, times in [
            ("On the way up", waits[:TOP_RUNG]),
            ("On the top rung", waits[TOP_RUNG:PUZZLES]),
            ("There, with no time to deal it ahead", waits[PUZZLES:]),
        ]:
            print(f"{name:<42}{percentile(times, 0.5):8.0f}{max(times):8.0f}")


if __name__ == "__main__":
    main()
