"""Random use of bots.html in two tabs, in which no draft may be lost. Then memory, over 60 runs."""

import json
import sys
from random import Random

from selenium.webdriver import Keys

from minesweeper.formats import fragments
from stress.endurance import MOST_GROWTH, memory
from support import browsers
from support.standalone import new_site
from support.workshop import Author

BOTS = [
    "from minesweeper import hint as play",
    "def play(position):\n    print(position)\n    return min(position.covered)",
    "def play(position):\n    return []",
    "def play(position):\n    while True: print(1)",
    "kept = [bytes(10**7) for _ in range(99)]",
    "def play(:",
]
BUTTONS = "run run stop watch watch-game forward play-turns leave next-starter copy-link go-to-line"
PRESS = "[...root.querySelectorAll(`[data-action=${args[0]}]`)].pop()?.click()"
CHOOSE = """const select = root.querySelector(`[name=${args[0]}]`);
  select.selectedIndex = Math.floor(args[1] * select.length);
  select.dispatchEvent(new Event("change"));"""
AFTER_A_DRAW = "await new Promise((go) => setTimeout(go, 30))"


class Monkey:
    def __init__(self, author, seed):
        self.author, self.random = author, Random(seed)
        self.home = author.browser.current_url
        self.marks = set()  # each was typed into a draft, which must still have it

    def type(self):
        mark = f"# {len(self.marks)}."
        self.author.find(".cm-content").click()
        self.author.browser.switch_to.active_element.send_keys(Keys.CONTROL, Keys.HOME)
        self.author.keys(mark, Keys.ENTER)
        self.marks.add(mark)

    def press(self):
        self.author.run(PRESS, self.random.choice(BUTTONS.split()))

    def choose(self):
        name = self.random.choice(["bot", "bot", "level", "games", "language"])
        self.author.run(CHOOSE, name, self.random.random())

    def follow_a_link(self):
        shared = json.dumps({"source": self.random.choice(BOTS), "level": "easy"})
        self.author.run("location.hash = args[0]", fragments.write("bot", shared))

    def delete_twice_and_bring_back(self):
        if self.author.find_all("[data-action=delete]:not([aria-disabled])"):
            self.author.run(f"{PRESS}; {PRESS}", "delete")
            self.author.press("bring-back")

    def other_tab(self):
        browser = self.author.browser
        if others := set(browser.window_handles) - {browser.current_window_handle}:
            browser.switch_to.window(others.pop())
        else:
            browser.switch_to.new_window("tab")
            self.author.visit(self.home).wait_ready()

    def run(self, actions):
        weights = {
            self.type: 5,
            self.press: 12,
            self.choose: 4,
            self.follow_a_link: 2,
            self.delete_twice_and_bring_back: 1,
            self.other_tab: 1,
            self.author.reload: 0.2,
        }
        for action in self.random.choices(list(weights), weights.values(), k=actions):
            action()
            stored = self.author.run(f"{AFTER_A_DRAW}; return Object.values(localStorage).join()")
            assert [mark for mark in self.marks if mark not in stored] == [], action.__name__
            assert len(self.author.browser.find_elements("tag name", "iframe")) <= 1
            assert self.author.console_errors() == []


def endure(author):
    author.choose("games", 20)
    readings = []
    for runs in range(1, 61):
        assert "0 of 20" in author.finish()
        if runs % 20 == 0:
            readings.append(memory(author.browser))
            print(runs, "runs:", {name: round(it, 1) for name, it in readings[-1].items()})
    for name, most in MOST_GROWTH.items():
        assert readings[-1][name] < most * readings[0][name], f"{name} keeps growing"


def main(actions=1000, seed=1):
    with new_site() as host, browsers.launch() as browser:
        author = Author(browser).visit(f"{host.url}bots.html").wait_ready()
        endure(author)
        monkey = Monkey(author, seed)
        monkey.run(actions)
    print(f"{actions:,} actions, and all {len(monkey.marks)} typed lines are still stored")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
