"""The analysis board, and replays from other programs."""

import pytest
from selenium.webdriver import Keys

from minesweeper import Game, Layout
from support.games import WALL, all_but_win, copied, highlighted, start, states_of
from support.history import rows
from support.replays import replay_of

WALL_POSITION = "5x3x2\nHHHHH\n11211\n00000"


def odds(player):
    return [cell.get_attribute("data-odds") for cell in player.settle().find_all("[data-odds]")]


def resize(player, **sizes):
    player.find(".editor")
    for name, value in sizes.items():
        player.run("root.querySelector(args[0]).focus()", f".editor [name={name}]")
        player.keys(str(value), Keys.TAB)
    player.settle()


@pytest.mark.core
def test_a_position_is_typed_in_and_the_answer_follows_each_edit(player):
    player.menu("study")
    resize(player, columns=5, rows=3, mines=2)
    player.press("brush-1")
    player.click(0, 1)
    player.keys("1121100000")
    assert player.settle().cell_states() == states_of(["#####", "11211", "00000"])
    assert odds(player) == ["0%", "100%", "0%", "100%", "0%"]
    assert "This cell is safe" in player.message

    player.press("brush-3")
    player.click(2, 1)
    assert (2, 1) in highlighted(player, "broken")
    assert "No layout of mines fits" in player.message
    assert odds(player) == []
    player.press("undo-edit")
    assert len(odds(player)) == 5
    resize(player, mines=3)
    assert "not with 3 mines" in player.message
    resize(player, rows=1, columns=2)
    assert player.find("[name=mines]").get_property("value") == "2"
    player.press("undo-edit")
    player.press("undo-edit")
    resize(player, columns=1000)
    assert "must be 1 to 100" in player.message
    resize(player, columns=6)
    assert "must be 1 to 100" not in player.message
    player.press("undo-edit")
    player.wait_for_text("not with 3 mines")

    player.reload().menu("study")
    player.wait_for_text("not with 3 mines")


def test_a_shared_position_keeps_its_answer_until_it_is_asked_for(player):
    player.open(WALL_POSITION)
    player.wait_for_text("What would you play?")
    link = copied(player, "position-link")
    player.visit("about:blank").visit(link).wait_for_text("What would you play?")
    assert (odds(player), player.find_all("[data-highlight]")) == ([], [])
    player.press("show-me")
    player.wait_for_text("1-2-1")
    player.press("study-odds")
    assert len(odds(player)) == 5

    player.press("edit")
    player.press("show-me")
    player.click(0, 2)
    assert player.settle().browser.current_url == link
    player.press("show-me")
    player.click(0, 2)
    player.until(lambda: player.browser.current_url != link)
    assert copied(player, "position-link") == player.browser.current_url
    player.press("leave")
    player.until(lambda: "#" not in player.browser.current_url)


def test_the_answer_to_the_game_in_progress_is_help_and_needs_consent(player):
    game = start(player)
    player.open(game.position.to_bytes().decode())
    player.press("study-odds")
    player.wait_for_text("counts as helped")
    assert (odds(player), player.state["helped"]) == ([], False)
    player.press("agree")
    assert odds(player)
    player.press("leave")
    player.click(*all_but_win(player, game))
    player.wait_for(status="won", helped=True, best=0)


def test_a_dropped_replay_is_judged_and_feeds_practice_but_is_no_result(player):
    game = Game.from_layout(Layout.from_bytes("\n".join(WALL).encode()))
    game.reveal(0, 2, at_ms=0)
    game.reveal(1, 0, at_ms=2500)
    player.run(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(args[0])], "game"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        list(replay_of(game, "avf", name="<b>Zoë".encode("cp1252"))),
    )
    player.wait_for_text("Played by <b>Zoë")
    player.until(
        lambda: not player.find("[data-action=next-mistake]").get_attribute("aria-disabled")
    )
    player.press("next-mistake")
    player.wait_for_text("Mistake")
    player.press("analyse")
    player.wait_for_text("This cell is safe")
    assert player.cell_states() == states_of(["#####", "11211", "00000"])

    player.until(lambda: rows(player, "puzzle"))
    player.press("learn")
    player.wait_for_text("1 miss waits", "dialog")
    player.press("close")
    player.press("games")
    player.wait_for_text("Finish a game", "dialog")
    assert rows(player) == rows(player, "try") == []
