"""Random use of the real page, checked against the native engine after every burst."""

import json
import re
import sys
from collections import Counter
from random import Random

from selenium.webdriver import Keys

from minesweeper import Game
from support.games import states_of
from support.standalone import player_at_new_site

BURST = 20
HARMLESS_NOTICES = r"That takes effect with the next game\.|That game was finished in another tab\."
HOLD_MS = 200
WINDOWS = [(520, 900), (800, 700), (1280, 1000)]
LEVELS = ["easy", "medium", "hard", "beginner", "intermediate", "expert"]
KEYS = [*"ffhhuuop+-", Keys.ENTER, Keys.SPACE, Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN, Keys.END]
BUTTONS = "hint odds undo undo-loss undo-loss retry flag-mode pause replay forward play"
BUTTONS += " show-me step-forward step-back play-on first-lesson learn-hint onward logic-deep"
BUTTONS += " speed next-mistake next-pause"

# A point in the visible part of the board, or the centre of a control that is on show.
AIM = """
  const target = root.querySelector(args[0]);
  if (!target?.checkVisibility()) return null;
  target.scrollIntoView({ block: "nearest" });
  const { x, y } = target.getBoundingClientRect();
  return [x + args[1] * target.clientWidth, y + args[2] * target.clientHeight].map(Math.floor);
"""
BACK_TO_THE_GAME = """
  root.querySelector("[data-action=leave]")?.click();
  root.querySelector(".cover:not([hidden]) button")?.click();
"""
CHOOSE_LEVEL = """
  const select = root.querySelector("[name=level]");
  select.value = args[0];
  select.dispatchEvent(new Event("change"));
"""


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.random = Random(seed)
        self.endings = 0
        self.home = player.browser.current_url
        self.pages_back = Counter()  # by tab
        self.courses = {}  # the moves last seen of each game

    def run(self, actions):
        options = {"version": 1, "holdMs": HOLD_MS, "chording": True}
        self.player.run("localStorage.setItem('minesweeper:options', args[0])", json.dumps(options))
        self.reload()
        weights = {
            self.click: 30,
            self.right_click: 12,
            self.tap: 5,
            self.hold: 3,
            self.key: 24,
            self.button: 20,
            self.no_guess: 1,
            self.level: 2,
            self.resize: 1,
            self.reload: 1,
            self.double_press: 6,
            self.other_tab: 1.5,
            self.away_or_back: 1,
        }
        for _ in range(actions // BURST):
            for action in self.random.choices(list(weights), weights.values(), k=BURST):
                action()
            self.check()

    def check(self):
        player = self.player.settle()
        player.run(BACK_TO_THE_GAME)
        state, record = player.settle().state, player.record()
        shown = [state[name] for name in ("status", "rows", "minesLeft", "score")]
        if record is None:
            agree([shown[0], set("".join(shown[1]))], ["ready", {"#"}])
        else:
            game = Game.loads(record)
            agree(shown, [game.status, str(game).split(), game.mines_left, game.score])
            self.check_course(json.loads(record))
            self.endings += game.status in ("won", "lost")
        agree(player.cell_states(), states_of(state["rows"]))
        agree(player.text("[data-figure=mines]"), str(state["minesLeft"]))
        agree(re.sub(HARMLESS_NOTICES, "", player.text(".notice p")).strip(), "")
        agree(player.console_errors(), [])

    def check_course(self, record):
        """In whichever tab and page it is seen, a game only ever goes on from where it was."""
        before = self.courses.get(record["id"], [])
        agree(record["moves"][: len(before)], before)
        self.courses[record["id"]] = record["moves"]

    def point(self, pointer, css=".viewport"):
        """Move the pointer there, and say whether there is such a place."""
        spot = [self.random.uniform(0.02, 0.98) if css == ".viewport" else 0.5 for _ in "xy"]
        at = self.player.run(AIM, css, *spot)
        return at and pointer.pointer_action.move_to_location(*at)

    def click(self, css=".viewport", button=0, times=1):
        mouse = self.player.mouse().w3c_actions
        if self.point(mouse, css):
            for _ in range(times):
                mouse.pointer_action.pointer_down(button).pointer_up(button)
            mouse.perform()

    def right_click(self):
        self.click(button=2)

    def tap(self, seconds=0):
        finger = self.player.finger()
        self.point(finger).pointer_down().pause(seconds).pointer_up()
        finger.perform()

    def hold(self):
        self.tap(1.3 * HOLD_MS / 1000)

    def key(self):
        self.player.run("root.querySelector('[role=gridcell][tabindex=\"0\"]').focus()")
        self.player.keys(self.random.choice(KEYS))

    def button(self):
        self.click(f"[data-action={self.random.choice(BUTTONS.split())}]")

    def double_press(self):
        controls = [f"[data-action={name}]" for name in [*BUTTONS.split(), "resume", "leave"]]
        self.click(self.random.choice([*controls, ".viewport", "[data-action=new-game]"]), times=2)

    def other_tab(self):
        browser = self.player.browser
        others = [tab for tab in browser.window_handles if tab != browser.current_window_handle]
        if others:
            browser.switch_to.window(others[0])
        else:
            browser.switch_to.new_window("tab")
            browser.get(self.home)

    def away_or_back(self):
        """To the game at another address, or back to the page that was left for it."""
        browser = self.player.browser
        tab = browser.current_window_handle
        if self.pages_back[tab] and self.random.random() < 0.6:
            self.pages_back[tab] -= 1
            browser.back()
        elif self.pages_back[tab] < 3:
            self.pages_back[tab] += 1
            browser.get(f"{self.home}?{self.pages_back[tab]}")

    def no_guess(self):
        self.click("[name=no-guess]")

    def level(self):
        self.player.run(CHOOSE_LEVEL, self.random.choice(LEVELS))

    def resize(self):
        self.player.browser.set_window_size(*self.random.choice(WINDOWS))

    def reload(self):
        """Without waiting, so that the next actions meet a Python that is still starting."""
        self.player.browser.refresh()


def agree(found, expected):
    assert found == expected, f"The page has\n{found}\nin place of\n{expected}"


def main(actions=20_000, seed=1):
    with player_at_new_site() as player:
        monkey = Monkey(player, seed)
        monkey.run(actions)
    print(
        f"{actions:,} actions, {actions // BURST:,} checks, {monkey.endings} of them at an ending"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
