"""Steps and fixtures that the tests of the element share."""

from pathlib import Path

from minesweeper import Game, Position

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Revealing (2, 0) leaves two things to do: (4, 3) wins, and any other cell loses.
CORNERS = ["*....", ".....", "....*", "...*."]
# A 1-2-1 settles the top row, and (1, 0) is a mine.
WALL = ["start 0,2", ".*.*.", ".....", "....."]

_STATES = {
    "#": "covered",
    "F": "flag",
    "0": "blank",
    "*": "mine",
    "M": "flagged-mine",
    "X": "wrong-flag",
    "!": "exploded",
}
MOVE_THE_CLOCK = """
  const Real = Date, shift = args[0] * 86_400_000;
  Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Real.now() + shift])) }
    static now = () => Real.now() + shift;
  };
"""


def states_of(rows):
    """The `data-state` of each cell that shows these rows."""
    return [[_STATES.get(symbol, f"n{symbol}") for symbol in row] for row in rows]


def highlighted(player, kind):
    script = """return [...root.querySelectorAll("[role=row]")].flatMap((row, y) =>
      [...row.children].flatMap((it, x) => (it.dataset.highlight === args[0] ? [[x, y]] : [])));"""
    return [tuple(cell) for cell in player.settle().run(script, kind)]


def start(player):
    """Make a first reveal that does not end the game, and give the game as the engine has it."""
    while True:
        player.click(4, 4)
        if player.settle().state["status"] == "playing":
            return Game.loads(player.record())
        player.press("new-game")
        player.settle()


def cells_left(game, symbol):
    """The covered cells that hide this symbol of the layout."""
    return [
        (x, y)
        for y, row in enumerate(game.position.rows)
        for x, seen in enumerate(row)
        if seen == "#" and game.layout.rows[y][x] == symbol
    ]


def all_but_win(player, game):
    """Click safe cells, and give the last, whose reveal would win."""
    while True:
        cell = cells_left(game, ".")[0]
        game.reveal(*cell)
        if game.status == "won":
            return cell
        player.click(*cell)


def win(player):
    player.click(*all_but_win(player, start(player)))
    player.wait_for(status="won")


def lose(player):
    player.click(*cells_left(start(player), "*")[0])
    player.wait_for(status="lost")


def set_attributes(player, **attributes):
    script = """for (const [name, value] of Object.entries(args[0])) {
      if (value === null) game.removeAttribute(name); else game.setAttribute(name, value);
    }"""
    player.run(script, {name.replace("_", "-"): value for name, value in attributes.items()})
    player.settle()


def emulate(browser, width, height, **media):
    """A screen, and media features such as prefers_color_scheme="dark"."""
    is_phone = min(width, height) < 500
    screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    features = [{"name": name.replace("_", "-"), "value": value} for name, value in media.items()]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})


def before_each_page(browser, script):
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})


def box(player, css):
    return player.run("return root.querySelector(args[0]).getBoundingClientRect().toJSON()", css)


def copied(player, form):
    player.menu("share")
    player.press("more")
    player.press(f"export-{form}")
    text = player.until(lambda: player.find("[name=output]").get_property("value"))
    player.press("close")
    return text


def on_show(player):
    """The position on the board, which in a lesson is not the element's `state`."""
    symbols = {"covered": "#", "flag": "F", "blank": "0"}
    rows = ["".join(symbols.get(it, it[-1]) for it in row) for row in player.settle().cell_states()]
    return Position.from_rows(rows, int(player.text("[data-figure=mines]")) + str(rows).count("F"))


def win_by_script(player, game):
    """Quicker than the mouse, on a large board."""
    player.run(
        """for (const [x, y] of args[0]) {
          const cell = root.querySelectorAll("[role=row]")[y].children[x];
          cell.focus();
          cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
          while (root.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
        }""",
        cells_left(game, "."),
    )
    player.wait_for(status="won")


def lose_at_once(player, times=1):
    for _ in range(times):
        player.run(
            """await game.open("*..");
            const cell = root.querySelector(".cell");
            cell.focus();
            cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
            while (game.state.status !== "lost") await new Promise((go) => setTimeout(go));"""
        )
