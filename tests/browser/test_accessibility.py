"""What a screen reader hears, where the focus goes, and what axe-core finds."""

import pytest
from selenium.webdriver import Keys

from support.games import CORNERS, emulate, set_attributes
from support.hosting import Fault
from support.player import Player
from support.states import every_state
from support.toolbox import TOOLS

AXE = TOOLS / "node_modules" / "axe-core" / "axe.min.js"


def violations(player, rules=None):
    """Of these rules, or else of all that WCAG 2.2 has at levels A and AA."""
    if not player.run("return 'axe' in window"):
        player.browser.execute_script(AXE.read_text(encoding="utf-8"))
    return player.run(
        """const ending = (it) => it.effect.getTiming().iterations === 1 && it.finish();
        root.getAnimations().forEach(ending);
        const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const runOnly = args[0] ?? {type: "tag", values};
        const found = await axe.run({runOnly, resultTypes: ["violations"], iframes: false});
        return found.violations.map(({id, nodes}) => [id, nodes[0].html, nodes[0].failureSummary]);
        """,
        rules,
    )


def test_axe_finds_nothing_in_any_state(player):
    def faults_here():
        emulate(player.browser, 360, 800, prefers_color_scheme="dark")
        faults = violations(player.settle(), ["color-contrast", "target-size"])
        emulate(player.browser, 1280, 800, prefers_color_scheme="light")
        # The game hears of its size in a frame, and its buttons move then.
        player.run("do await new Promise(requestAnimationFrame); while (innerWidth !== 1280)")
        return faults + violations(player)

    found = {state: faults_here() for state in every_state(player)}
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_axe_finds_nothing_while_loading_after_a_failure_or_on_the_other_pages(browser, host, site):
    server = host(site, files={"assets/*.wasm*": Fault.STALLED})
    player = Player(browser).visit(server.url)
    player.wait_for_text("Starting Python")
    assert violations(player) == []
    server.files = {"assets/*.wasm*": Fault.MISSING}
    for page in ["embed.html", "embedding.html"]:
        player.visit(server.url + page).click(0, 0)
        player.wait_for_text("could not start")
        assert violations(player) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_number_has_aa_contrast(player, theme):
    """axe leaves a lone character undecided, so the numbers are measured here."""
    set_attributes(player, theme=theme)
    player.run("await game.open('2x1x1\\n1H')")
    ratios = player.run(
        """const paint = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
        const luminance = (colour) => {
          paint.fillStyle = colour;
          paint.fillRect(0, 0, 1, 1);
          const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data].map(
            (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const cell = root.querySelector(".cell");
        cell.className = "cell";
        const looks = [..."12345678"].flatMap((n) => [[`n${n}`, ""], [`n${n}`, "clue"]]);
        const boards = ["soft", "classic", "meadow"];
        return boards.flatMap((look) => looks.map(([state, highlight]) => {
          root.querySelector(".game").dataset.look = look;
          Object.assign(cell.dataset, {state, highlight});
          const {color, backgroundColor} = getComputedStyle(cell);
          const ratio = luminance(color) / luminance(backgroundColor);
          return Math.max(ratio, 1 / ratio);
        }));"""
    )
    assert min(ratios) >= 4.5


@pytest.mark.core
def test_cells_say_their_state_and_leak_nothing_and_moves_are_announced(player):
    def heard():
        return player.settle().run("return root.querySelector('[role=status]').textContent")

    player.play_board(*CORNERS)
    player.click(2, 0)
    assert heard() == "blank. 16 cells opened. 3 mines left."
    markup = "return args.map((cell) => cell.outerHTML)"
    mine, safe = player.run(markup, player.cell(4, 2), player.cell(4, 3))
    assert mine == safe
    player.right_click(4, 3)
    assert heard() == "Flagged. 2 mines left."
    player.click(4, 2)
    assert heard() == "You hit a mine."
    cells = [(0, 0), (1, 0), (2, 0), (4, 2), (4, 3)]
    labels = [player.cell(*cell).get_attribute("aria-label").split(",")[0] for cell in cells]
    assert labels == ["mine", "1", "blank", "exploded mine", "wrong flag"]


def test_the_focus_is_never_lost(player):
    player.play_board(*CORNERS)
    player.menu("options")
    assert player.run("return root.activeElement.closest('dialog').ariaLabel") == "Options"
    player.keys(Keys.ESCAPE)
    assert player.focused("data-action") == "menu"

    player.click(2, 0)
    player.settle().keys("p")
    assert player.focused("data-action") == "resume"
    player.keys(Keys.ENTER)
    assert player.focused("role") == "gridcell"

    player.click(0, 0)
    player.settle().press("replay")
    assert player.settle().focused("data-action") == "play"
    player.press("leave")
    assert player.focused("role") == "gridcell"

    player.open("nonsense")
    player.wait_for_text("no board that can be read")
    player.find("[data-action=dismiss]").send_keys(Keys.ENTER)
    assert player.focused("role") == "gridcell"
