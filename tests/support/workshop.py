"""A reader at bots.html."""

from selenium.webdriver import ActionChains, Keys

from .hosting import STRICT_CSP
from .player import Player

# The policy that docs/hosting.md gives for this page.
WORKSHOP_CSP = STRICT_CSP.replace("eval';", "eval' data:;") + "; worker-src 'self' data:"


class Author(Player):
    def __init__(self, browser):
        super().__init__(browser, "#workshop")

    def wait_ready(self):
        self.until(lambda: self.run("return Boolean(root?.querySelector('.cm-line'))"))
        return self

    @property
    def message(self):
        return self.text("main")

    @property
    def code(self):
        """Of a short bot, since the editor draws only the lines in sight."""
        script = "return [...root.querySelectorAll('.cm-line')].map((it) => it.textContent)"
        return "\n".join(self.run(script))

    def write(self, source):
        """Paste it over the editor's text."""
        self.find(".cm-content").click()
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("a").key_up(
            Keys.CONTROL
        ).perform()
        self.run(
            """const paste = new Event("paste", {bubbles: true, cancelable: true});
            paste.clipboardData = {getData: () => args[0]};
            root.querySelector(".cm-content").dispatchEvent(paste);""",
            source,
        )
        return self

    def finish(self, action="run"):
        """Press that, and give what the results say once the run has ended."""
        self.run(
            """delete game.dataset.hasRun;
            new MutationObserver(() => { game.dataset.hasRun = "yes"; })
              .observe(root.querySelector(".results"), {attributeFilter: ["aria-busy"]});"""
        )
        self.press(action)
        has_ended = "return game.dataset.hasRun && !root.querySelector('[aria-busy=true]')"
        self.until(lambda: self.run(has_ended))
        return self.text(".results")

    def result_of(self, source):
        return self.write(source).finish()
