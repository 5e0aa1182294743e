"""Kill the tab before each write of each kind, and see what the next visit finds. Linux only."""

import itertools
import json
import re
import time

from engine.test_speed_coach import by_hints
from minesweeper import EASY, Game
from support import browsers
from support.games import FIXTURES, WALL, all_but_win, cells_left, start
from support.history import rows
from support.hosting import Fault
from support.killing import STALLED_FILE, STOP_AT_WRITE, kill_once_stopped
from support.player import Player
from support.puzzles import wrong_cell
from support.replays import replay_of
from support.standalone import new_site
from support.visits import FORGET_THE_PLAYER, wait_for_snapshot

QUIET_S = 0.7

FILL_A_PAGE = r"""
  const key = Object.keys(localStorage).find((it) => /game@\w+$/.test(it));
  root.querySelector(".cell").focus();
  const flag = { key: "f", bubbles: true };
  while (JSON.parse(localStorage[key]).tail.length < 4096 - 20) {
    root.querySelector(".cell").dispatchEvent(new KeyboardEvent("keydown", flag));
    do await new Promise((go) => setTimeout(go));
    while (root.querySelector("[aria-busy=true]"));
  }
"""


def clicking(x, y):
    return f"root.querySelectorAll('[role=row]')[{y}].children[{x}].click()"


# Each of these leads up to an act that writes, and gives that act as a script.


def a_best_score(player):
    return clicking(*all_but_win(player, start(player)))


def a_loss_that_gives_a_puzzle(player):
    player.play_board(*WALL)
    player.click(0, 2)
    return clicking(1, 0)


def a_daily(player):
    player.daily()
    game = Game.loads(player.settle().record())
    game.reveal(*game.layout.start)
    player.click(*game.layout.start)
    return clicking(*cells_left(game, "*")[0])


def a_move_that_fills_a_page(player):
    player.play_board(*WALL)
    player.click(0, 2)
    player.settle().run(FILL_A_PAGE)
    return clicking(2, 0)


def one_of_the_five(player):
    player.press("daily")
    player.press("play-five")
    return clicking(*wrong_cell(player))


def a_miss_in_a_run(player):
    player.press("learn")
    player.press("run")
    return clicking(*wrong_cell(player))


def an_option(player):
    player.menu("options")
    player.find("dialog [name=sound]")
    return "root.querySelector('dialog [name=sound]').click()"


def a_backup(player):
    player.statistics()
    player.find("dialog .figures")
    text = json.dumps((FIXTURES / "v2" / "backup-with-games.json").read_text(encoding="utf-8"))
    return f"""const picker = root.querySelector("dialog [type=file]"), data = new DataTransfer();
      data.items.add(new File([{text}], "backup.json"));
      picker.files = data.files;
      picker.dispatchEvent(new Event("change"));"""


def an_archive(player):
    player.menu("open")
    replays = [replay_of(by_hints(EASY, seed), "avf", b"Ada") for seed in (1, 2)]
    files = ", ".join(f"new File([new Uint8Array({list(replay)})], 'a.avf')" for replay in replays)
    return f"""const picker = root.querySelector("dialog [multiple]"), data = new DataTransfer();
      for (const file of [{files}]) data.items.add(file);
      picker.files = data.files;
      picker.dispatchEvent(new Event("change"));"""


def archived(player):
    """How many games the page shows under that player's name."""
    player.until(lambda: not player.find_all("[data-action=stop-archive]"))
    if not player.stored("archives"):
        return 0
    player.run("root.querySelector('dialog')?.close()")
    player.press("games")
    player.choose("player", "1")
    player.press("history")
    shown = player.until(lambda: re.search(r"(\d+) games|Finish", player.text("dialog")))
    player.press("close")
    return int(shown[1] or 0)


KINDS = [
    a_best_score,
    a_loss_that_gives_a_puzzle,
    a_daily,
    a_move_that_fills_a_page,
    one_of_the_five,
    a_miss_in_a_run,
    an_option,
    a_backup,
    an_archive,
]


def standing(player):
    """What the player has, less all that differs from one deal to the next."""
    time.sleep(QUIET_S)
    state, summary = player.settle().state, json.loads(player.stored("summary") or "{}")
    is_won = state["status"] == "won"  # by clicks that follow no logic, so its puzzles vary
    return {
        "game": (state["status"], state["level"]),
        "wall": state["level"] == "imported" and state["rows"][0][2],
        "best": state["best"] > 0,
        "played": summary.get("overview", {}).get("games", 0),
        "games": [(row["ending"], "findings" in row) for row in rows(player)],
        "learnt": is_won or [len(rows(player, kind)) for kind in ("try", "puzzle")],
        "sound": json.loads(player.stored("options") or "{}").get("sound", False),
        "archived": archived(player),
        "notice": player.text(".notice p"),
    }


def act_and_be_killed(player, host, act, write):
    """Says whether there was such a write."""
    host.log.clear()
    # Later, or a write that is still to come from the lead-up could stop this very script.
    player.run(f"setTimeout(() => {{ window.writesLeft = {write}; {STOP_AT_WRITE} {act} }}, 700)")
    return kill_once_stopped(player, host)


def try_kind(player, host, lead_up):
    def afresh():
        player.visit(host.url + "licenses.txt").run(FORGET_THE_PLAYER + "sessionStorage.clear()")
        return lead_up(player.visit(host.url).wait_ready())

    act = afresh()
    before = standing(player)
    player.run(act)
    after = standing(player)
    assert before != after
    for write in itertools.count():
        act = afresh()
        if not act_and_be_killed(player.settle(), host, act, write):
            break
        found = standing(player.visit(host.url).wait_ready())
        assert found in (before, after), f"Before write {write}:\n{found}\nis not\n{after}"
    return write


def main(kinds=KINDS):
    with new_site() as host, browsers.launch() as browser:
        host.files[STALLED_FILE] = Fault.STALLED
        player = Player(browser).visit(host.url).wait_ready()
        wait_for_snapshot(player)
        for lead_up in kinds:
            kills = try_kind(player, host, lead_up)
            assert kills
            print(f"{lead_up.__name__.replace('_', ' ')}: killed before each of {kills} writes")


if __name__ == "__main__":
    main()
