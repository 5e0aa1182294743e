"""Someone at the browser: real clicks, touches and keys on one <minesweeper-game>."""

import math
import time

from selenium.webdriver import ActionChains, Keys, WebKitGTK
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from .asking import game_in

PATIENCE_S = 90  # a busy machine can take half a minute to start the workshop
DOUBLE_CLICK_S, DOUBLE_CLICK_PX = 0.5, 40
TRANSCRIPT = """
  const attributes = ["level", "columns", "rows", "mines", "seed", "no-guess", "logic"]
    .filter((name) => game.hasAttribute(name))
    .map((name) => `:${name}=${game.getAttribute(name)}`);
  const slot = `minesweeper:game${attributes.join("")}`;
  const key = `${slot}@${JSON.parse(sessionStorage.getItem(slot))?.id}`;
  const saved = JSON.parse(localStorage.getItem(key));
  const page = (_, number) => localStorage.getItem(`${key}/${number}`);
  return saved && Array.from({ length: saved.pages }, page).join("") + saved.tail;
"""
# None for what is out of view, since the driver scrolls to that before it presses.
_CENTRE_IN_VIEW = """
  const { top, right, bottom, left } = arguments[0].getBoundingClientRect();
  const isInView = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return isInView ? [(left + right) / 2, (top + bottom) / 2] : null;
"""


class Player:
    def __init__(self, browser, selector="minesweeper-game"):
        self.browser = browser
        self.selector = selector
        self._pressed = None

    def visit(self, url):
        self.browser.get(url)
        return self

    def reload(self):
        self.browser.refresh()
        return self.wait_ready()

    def run(self, script, *arguments):
        """Run the body of an async function that has `game`, its shadow `root`, and `args`."""
        outcome = self.browser.execute_async_script(
            f"""const [selector, args, done] = arguments;
            const game = document.querySelector(selector), root = game?.shadowRoot;
            (async () => {{ {script} }})().then(
              (value) => done({{ value: value ?? null }}),
              (error) => done({{ failure: String(error) }}));""",
            self.selector,
            list(arguments),
        )
        assert "failure" not in outcome, outcome["failure"]
        return outcome["value"]

    def wait_ready(self):
        self.until(lambda: self.run("return Boolean(root)"))
        self.run("await game.ready")
        return self

    def until(self, condition):
        """The first true value of `condition()`."""
        deadline = time.monotonic() + PATIENCE_S
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting. The game says: {self.message}"
            time.sleep(0.02)
        return value

    def wait_for(self, **expected):
        """Wait until `state` has these values."""
        self.until(lambda: expected.items() <= self.state.items())

    def wait_for_text(self, text, css=None):
        self.until(lambda: text in (self.text(css) if css else self.message))

    def settle(self):
        """Wait until every move made so far has been answered."""
        self.run(
            """await game.ready;
            while (root.querySelector("[aria-busy=true]")) {
              await new Promise((go) => setTimeout(go, 2));
            }"""
        )
        return self

    @property
    def state(self):
        return self.run("return game.state")

    @property
    def rows(self):
        return self.settle().state["rows"]

    @property
    def message(self):
        return self.text("[part~=message]")

    def text(self, css):
        return self.run("return root?.querySelector(args[0])?.innerText ?? ''", css)

    def find(self, css):
        """The last match, which among dialogs is the one on top."""
        return self.until(lambda: self.find_all(css))[-1]

    def find_all(self, css):
        return self.run("return [...root.querySelectorAll(args[0])]", css)

    def cell(self, x, y):
        return self.find(f"[role=row]:nth-child({y + 1}) > :nth-child({x + 1})")

    def cell_states(self):
        """What is drawn, row by row."""
        return self.run(
            """return [...root.querySelectorAll("[role=row]")].map(
              (row) => [...row.children].map((cell) => cell.dataset.state))"""
        )

    def focused(self, attribute):
        return self.run("return root.activeElement?.getAttribute(args[0])", attribute)

    def mouse(self):
        return ActionChains(self.browser, duration=0)

    def click(self, x, y):
        self.mouse().click(self._aim(self.cell(x, y))).perform()

    def right_click(self, x, y):
        self.add_right_click(self.mouse(), x, y).perform()

    def add_right_click(self, mouse, x, y):
        # WebKit's driver releases the left button in place of the right, which then stays down.
        # That of an old Firefox presses the middle one.
        if isinstance(self.browser, WebKitGTK) or self._is_an_old_firefox():
            return mouse.key_down(Keys.CONTROL).click(self.cell(x, y)).key_up(Keys.CONTROL)
        return mouse.context_click(self._aim(self.cell(x, y)))

    def _is_an_old_firefox(self):
        version = self.browser.capabilities["browserVersion"]
        return self.browser.name == "firefox" and int(version.split(".")[0]) < 120

    def finger(self):
        return ActionBuilder(self.browser, mouse=PointerInput("touch", "finger"), duration=0)

    def touch(self, x, y, seconds=0):
        finger = self.finger()
        finger.pointer_action.move_to(self.cell(x, y)).pointer_down().pause(seconds).pointer_up()
        finger.perform()

    def keys(self, *keys):
        self.mouse().send_keys(*keys).perform()

    def press(self, action):
        control = self.find(f"[data-action={action}]")
        point = self.browser.execute_script(_CENTRE_IN_VIEW, control)
        self._outwait_double_click(control, point)
        control.click()
        self._pressed = (control, point, time.monotonic())

    def _aim(self, cell):
        if self._pressed:
            self._outwait_double_click(cell, self.browser.execute_script(_CENTRE_IN_VIEW, cell))
            self._pressed = None
        return cell

    def _outwait_double_click(self, element, point):
        """A driver is quicker than any hand, and must not be taken for half of a double click."""
        if self._pressed:
            last, last_point, when = self._pressed
            is_far = point and last_point and math.dist(point, last_point) >= DOUBLE_CLICK_PX
            if last != element and not is_far:
                time.sleep(max(0, when + DOUBLE_CLICK_S - time.monotonic()))

    def menu(self, entry):
        self.press("menu")
        self.press(entry)

    def statistics(self):
        self.press("games")
        self.press("statistics")

    def daily(self):
        self.press("daily")
        self.press("play-daily")

    def choose(self, name, value):
        self.find(f"select[name={name}]").find_element(
            By.CSS_SELECTOR, f"[value='{value}']"
        ).click()

    def fill(self, **fields):
        for name, value in fields.items():
            field = self.find(f"dialog [name={name}]")
            field.clear()
            field.send_keys(str(value))

    def open(self, source):
        """Open a board, and do not wait for the answer to any question about it."""
        self.run("game.open(args[0])", source)

    def play_board(self, *rows):
        self.run("await game.open(args[0])", "\n".join(rows))

    def stored(self, name):
        return self.run("return localStorage.getItem('minesweeper:' + args[0])", name)

    def record(self):
        """This tab's game as it is saved, or None while it is not."""
        text = self.settle().run(TRANSCRIPT)
        return text and game_in(text).dumps()

    def console_errors(self):
        return [
            line["message"] for line in self.browser.get_log("browser") if line["level"] == "SEVERE"
        ]
