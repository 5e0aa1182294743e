"""Random use of the real page, checked against the native engine after every burst."""

import base64
import json
import re
import sys
import time
from collections import Counter
from random import Random

from selenium.webdriver import Keys, WebKitGTK

from engine.test_speed_coach import by_hints
from minesweeper import EASY, Game
from minesweeper.exchange import links
from minesweeper.messages.catalogue import english
from support import browsers, history
from support.browsers import is_chromium
from support.games import states_of
from support.player import DOUBLE_CLICK_S, Player
from support.replays import replay_of
from support.standalone import new_site
from support.visits import RECORD_WORKERS

BURST = 20
BURSTS_TO_A_MERGE = 5
HARMLESS = ["notice.next-game", "guide.ended-elsewhere"]
HARMLESS_NOTICES = "|".join(re.escape(english()[name]) for name in HARMLESS)
HOLD_MS = 200
MODES = ["play", "replay", "learn", "puzzles", "study"]
WINDOWS = [(520, 900), (800, 700), (1280, 1000)]
LEVELS = ["easy", "medium", "hard", "beginner", "intermediate", "expert"]
KEYS = [
    *"ffhhuuop+-12",
    Keys.ENTER,
    Keys.SPACE,
    Keys.LEFT,
    Keys.RIGHT,
    Keys.UP,
    Keys.DOWN,
    Keys.END,
]
BUTTONS = "hint odds undo undo-loss undo-loss retry flag-mode pause replay forward play"
BUTTONS += " show-me step-forward step-back play-on first-lesson learn-hint onward logic-deep"
BUTTONS += " details take-tip five look-back-0 run-again"
BUTTONS += " watch-route show-saving stall path"
BUTTONS += " speed next-mistake next-pause analyse edit study-odds agree brush-3 undo-edit clear"
# The presses that lead to each mode, and to each dialog.
WAYS = [
    "learn lesson-1-2",
    "learn lesson-guessing",
    "learn practise-mix",
    "learn climb",
    "learn timed-run",
    "daily play-five",
    "daily play-daily yes",
    "menu study",
    "menu share export-position-link",
    "games replay-game",
    "games insights",
    "games statistics",
    "games insights drill",
    "learn run",
]

# A point in the visible part of the board, or the centre of a control that is on show.
AIM = """
  const target = root.querySelector(args[0]);
  if (!target?.checkVisibility()) return null;
  target.scrollIntoView({ block: "nearest" });
  const { x, y } = target.getBoundingClientRect();
  return [x + args[1] * target.clientWidth, y + args[2] * target.clientHeight].map(Math.floor);
"""
FOLLOW_THE_WAY = """
  const pause = (ms) => new Promise((go) => setTimeout(go, ms));
  await game.ready;
  for (const action of args[0].split(" ")) {
    const find = () => [...root.querySelectorAll(`[data-action=${action}]`)].pop();
    for (let waits = 0; !find() && waits < 50; waits++) await pause(20);
    find()?.click();
  }
  for (let waits = 0; root.querySelector("dialog") && waits < 25; waits++) await pause(20);
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
"""
WHERE = """
  const mode = ["learn", "puzzles", "study", "timeline", "game"]
    .find((it) => root.querySelector(`.${it}`));
  return [{ timeline: "replay", game: "play" }[mode] ?? mode, window.orders?.[0] ?? "unwatched"];
"""
# Only Chromium's driver shows the console, so the page is made to keep its own errors.
WATCH = f"""<script>{{
  {RECORD_WORKERS}
  Object.assign(window, {{ orders, errors: [] }});
  console.error = (error) => errors.push(String(error));
  onerror = (message) => errors.push(message);
  onunhandledrejection = ({{ reason }}) => errors.push(String(reason));
}}</script>"""
DROP_SNAPSHOT = """
  for (const name of await caches.keys()) if (name.includes("snapshot")) await caches.delete(name);
"""
BACK_TO_THE_GAME = """
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  root.querySelector("[data-action=leave]")?.click();
  root.querySelector(".cover:not([hidden]) button")?.click();
"""
CHOOSE_LEVEL = """
  const select = root.querySelector("[name=level]");
  select.value = args[0];
  select.dispatchEvent(new Event("change"));
"""
DROP_FILES = """
  const dataTransfer = new DataTransfer(), options = { bubbles: true, cancelable: true };
  for (const data of args[0])
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt())], "a"));
  root.querySelector(".game").dispatchEvent(new DragEvent("drop", { ...options, dataTransfer }));
"""
LOSSES_IN_INSIGHTS = """
  const chart = [...root.querySelectorAll("dialog h3")]
    .find((it) => it.textContent === args[0]);
  const counts = [...(chart?.nextSibling.querySelectorAll("small") ?? [])];
  return counts.reduce((sum, it) => sum + Number(it.textContent.replace(/\\D/g, "")), 0);
"""


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.random = Random(seed)
        self.seen = Counter()  # modes and ways to start, at the checks
        self.is_chromium = is_chromium(player.browser)
        self.is_webkit = isinstance(player.browser, WebKitGTK)
        self.home = player.browser.current_url
        self.pages_back = Counter()  # by tab
        self.backups = []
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
            self.other_tab: 0 if self.is_webkit else 1.5,  # whose driver cannot click in one
            self.away_or_back: 1,
            self.other_mode: 3,
            self.language: 0.5,
            self.drop_files: 0.7,
            self.lose_the_snapshot: 0.15,
        }
        for burst in range(1, actions // BURST + 1):
            for action in self.random.choices(list(weights), weights.values(), k=BURST):
                action()
            self.check()
            if burst % BURSTS_TO_A_MERGE == 0:
                self.merge_backups()

    def check(self):
        player = self.player.settle()
        self.seen.update(player.run(WHERE))
        self.language("")
        player.run(BACK_TO_THE_GAME)
        state, record = player.settle().state, player.record()
        shown = [state[name] for name in ("status", "rows", "minesLeft", "score")]
        if record is None:
            agree([shown[0], set("".join(shown[1]))], ["ready", {"#"}])
        else:
            game = Game.loads(record)
            agree(shown, [game.status, str(game).split(), game.mines_left, game.score])
            self.check_course(json.loads(record))
            self.seen["an ending"] += game.status in ("won", "lost")
        agree(player.cell_states(), states_of(state["rows"]))
        agree(player.text("[data-figure=mines]"), str(state["minesLeft"]))
        agree(re.sub(HARMLESS_NOTICES, "", player.text(".notice p")).strip(), "")
        agree(player.run("return window.errors ?? []"), [])
        if self.is_chromium:
            agree(player.console_errors(), [])

    def merge_backups(self):
        """Take in one of any age, from any tab. No game may be lost, and all figures must agree."""
        player = self.player
        time.sleep(DOUBLE_CLICK_S)  # since the last random press, which the player knows nothing of
        before = {row["id"] for row in history.rows(player)}
        player.statistics()
        self.backups.append(history.exported(player))
        player.press("close")
        backup = self.random.choice(self.backups)
        history.import_backup(player, backup)
        theirs = {
            it["row"]["id"] for it in json.loads(backup)["rows"] if it["row"]["kind"] == "game"
        }
        assert before | theirs <= {row["id"] for row in history.rows(player)}
        self.seen["a merge that added games"] += bool(theirs - before)
        player.until(self.figures_agree)

    def figures_agree(self):
        """For a moment they may not, while the coach is still adding to a row."""
        player = self.player
        own = [row for row in history.rows(player) if row["source"] == "own"]
        ended = [row for row in own if row.get("ending") in ("won", "lost")]
        judged = sum("loss" in row.get("findings", {}) for row in ended)
        played = history.played(player)
        player.press("games")
        player.press("history")
        listed = player.until(
            lambda: re.search(r"([\d,]+) games?$|Finish", player.text("dialog"), re.M)
        )
        player.press("insights")
        player.until(lambda: player.text("dialog .stack") and not player.find_all("[name=ending]"))
        losses = player.run(LOSSES_IN_INSIGHTS, english()["insights.losses"])
        player.press("close")
        found = played, int((listed[1] or "0").replace(",", "")), losses
        return found == (len(ended), len(ended), judged) or print(found, len(ended), judged)

    def drop_files(self):
        """A race, a position, a tournament replay, or several of those for an archive."""
        games = [
            by_hints(EASY, self.random.randrange(40)) for _ in range(self.random.randint(1, 3))
        ]
        files = [replay_of(game, "avf", b"Ada") for game in games]
        if len(games) == 1 and games[0].status == "won":
            others = [links.race_link(games[0]._state), links.position_link(games[0].position)]
            files = [self.random.choice([*files, *map(str.encode, others)])]
        self.player.run(DROP_FILES, [base64.b64encode(file).decode() for file in files])
        self.player.run(FOLLOW_THE_WAY, "yes")

    def check_course(self, record):
        """In whichever tab and page it is seen, a game only ever goes on from where it was."""
        game = self.player.run("return origin"), record["id"]
        before = self.courses.get(game, [])
        agree(record["moves"][: len(before)], before)
        self.courses[game] = record["moves"]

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
        # WebKit's driver never releases the right button.
        self.key() if self.is_webkit else self.click(button=2)

    def tap(self, seconds=0):
        if not self.is_chromium:
            return self.click()
        finger = self.player.finger()
        self.point(finger).pointer_down().pause(seconds).pointer_up()
        return finger.perform()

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
        """The third is at another origin, so that its results are its own until a merge."""
        browser = self.player.browser
        others = [tab for tab in browser.window_handles if tab != browser.current_window_handle]
        if len(others) == 2:
            browser.switch_to.window(self.random.choice(others))
        else:
            browser.switch_to.new_window("tab")
            browser.get(self.home.replace("127.0.0.1", "localhost") if others else self.home)
        self.arrive()

    def away_or_back(self):
        """To the game at another address, or back to the page that was left for it."""
        browser = self.player.browser
        tab = browser.current_window_handle
        if self.pages_back[tab] and self.random.random() < 0.6:
            self.pages_back[tab] -= 1
            browser.back()
        elif self.pages_back[tab] < 3:
            self.pages_back[tab] += 1
            browser.get(f"{browser.current_url.split('?')[0].split('#')[0]}?{self.pages_back[tab]}")
        self.arrive()

    def arrive(self):
        """WebKit's driver answers even before the old page has gone."""
        if self.is_webkit:
            time.sleep(1)
            self.player.until(lambda: self.player.run("return Boolean(root)"))

    def other_mode(self):
        self.player.run(FOLLOW_THE_WAY, self.random.choice(WAYS))

    def language(self, language=None):
        choice = self.random.choice(["de", "es", "ru", "zh"]) if language is None else language
        self.player.run("game.lang = args[0]", choice)
        if language == "":
            self.player.until(
                lambda: self.player.run("return root.querySelector('.game').lang") == "en"
            )

    def lose_the_snapshot(self):
        """The next start is then the ordinary one."""
        self.player.run(DROP_SNAPSHOT)
        self.reload()

    def no_guess(self):
        self.click("[name=no-guess]")

    def level(self):
        self.player.run(CHOOSE_LEVEL, self.random.choice(LEVELS))

    def resize(self):
        self.player.browser.set_window_size(*self.random.choice(WINDOWS))

    def reload(self):
        """Without waiting, so that the next actions meet a Python that is still starting."""
        self.player.browser.refresh()
        self.arrive()


def agree(found, expected):
    assert found == expected, f"The page has\n{found}\nin place of\n{expected}"


def main(actions=20_000, seed=1, browser_name="chromium"):
    with new_site() as host, browsers.launch(browser_name) as browser:
        page = (host.folder / "index.html").read_text(encoding="utf-8")
        host.files["index.html"] = page.replace("</title>", f"</title>{WATCH}")
        monkey = Monkey(Player(browser).visit(host.url).wait_ready(), int(seed))
        monkey.run(int(actions))
    seen = ", ".join(f"{name} {checks}" for name, checks in sorted(monkey.seen.items()))
    print(f"{int(actions):,} actions in {browser_name}. Checks by what they met: {seen}")
    assert all(monkey.seen[mode] for mode in MODES), "Too few actions to meet every mode"


if __name__ == "__main__":
    main(*sys.argv[1:])
