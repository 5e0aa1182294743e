"""Play the first release, publish today's build at its address, and find everything there."""

import json
import tempfile
from pathlib import Path

from minesweeper import Game
from support import browsers
from support.games import cells_left
from support.history import CATCH_FILE
from support.player import Player
from support.releases import FIRST_RELEASE, build_release
from support.standalone import new_site
from support.visits import wait_until_stored

IS_TODAYS = "return 'level' in game.state"


def start(player):
    while True:
        player.run("await game.newGame()")
        player.click(4, 4)
        if player.settle().state["status"] == "playing":
            return Game.loads(json.loads(player.stored("game"))["record"])


def link(player, form):
    player.menu("share")
    player.press(f"export-{form}-link")
    address = player.until(lambda: player.find("[name=output]").get_property("value"))
    player.press("close")
    return address


def figures(player):
    player.wait_for_text("Played", "dialog")
    return [figure.text for figure in player.find_all("dialog dd")][:5]


def play_the_first_release(player):
    won = start(player)
    while won.status == "playing":
        won.reveal(*(cell := cells_left(won, ".")[0]))
        player.click(*cell)
    player.wait_for(status="won")
    links = {form: link(player, form) for form in ("board", "replay")}
    player.click(*cells_left(start(player), "*")[0])
    player.wait_for(status="lost")

    player.menu("options")
    player.choose("theme", "dark")
    player.find("[name=chording]").click()
    player.press("close")
    player.run(CATCH_FILE)
    player.menu("statistics")
    totals = figures(player)
    player.press("export")
    backup = player.until(lambda: player.run("return window.saved?.text()"))
    player.press("close")
    player.right_click(*cells_left(start(player), "*")[0])
    return won, links, totals, backup, player.settle().state


def main():
    with tempfile.TemporaryDirectory() as work, new_site() as host, browsers.launch() as browser:
        today, host.folder = host.folder, build_release(FIRST_RELEASE, Path(work, "released"))
        player = Player(browser).visit(host.url).wait_ready()
        wait_until_stored(player)
        won, links, totals, backup, left = play_the_first_release(player)
        assert not player.run(IS_TODAYS)

        host.folder = today
        player.until(lambda: player.reload().run(IS_TODAYS))
        state = player.settle().state
        assert left["best"] > 0
        assert all(state[name] == left[name] for name in ("status", "rows", "minesLeft", "best"))
        assert player.find(".game").get_attribute("data-theme") == "dark"
        player.menu("options")
        assert player.find("[name=chording]").is_selected()
        player.press("close")

        (file := Path(work, "backup.json")).write_text(backup, encoding="utf-8")
        player.statistics()
        assert figures(player) == totals
        player.press("reset")
        player.press("yes")
        player.wait_for(best=0)
        player.find("dialog [type=file]").send_keys(str(file))
        player.wait_for_text("The backup is imported", "dialog")
        assert figures(player) == totals
        player.press("close")

        player.visit(links["replay"]).wait_for_text(f"Move 1 of {len(won.moves)}")
        player.visit(links["board"]).press("yes")
        player.wait_for(status="ready")
        assert Game.loads(player.record()).layout.rows == won.layout.rows
        assert player.console_errors() == []
    print("The game, best score, statistics, options, links and backup all came through")


if __name__ == "__main__":
    main()
