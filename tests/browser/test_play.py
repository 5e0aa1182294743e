"""Whole games, with real clicks."""

import pytest

from minesweeper import EASY, Game
from support.games import CORNERS, lose, set_attributes, start, states_of, win
from support.hosting import Fault
from support.player import Player

pytestmark = pytest.mark.core


@pytest.mark.pyodide
def test_a_win_scores_and_its_best_outlives_a_reload(player):
    win(player)
    state = player.state
    assert state["score"] == state["best"] == 500 - state["seconds"]
    assert f"Score {state['score']}." in player.message
    assert "Your first win" in player.message
    assert ("".join(state["rows"]).count("F"), state["minesLeft"]) == (10, 0)

    player.press("play-again")
    player.wait_for(status="ready")
    assert player.reload().state["best"] == state["best"]
    assert player.text("[data-figure=best]") == f"Best {state['best']}"


def test_a_loss_shows_every_mine_and_a_red_x(player):
    player.play_board(*CORNERS)
    player.right_click(0, 0)
    player.right_click(1, 0)
    player.click(4, 2)
    player.click(2, 1)
    assert player.rows == ["MX###", "#####", "####!", "###*#"]
    assert player.cell_states() == states_of(player.rows)
    assert len(player.find_all(".cell .icon-mine")) == 2
    colour = player.run(
        "return getComputedStyle(root.querySelector('.cell .icon-close path')).stroke"
    )
    red, green, blue = map(int, colour.removeprefix("rgb(").removesuffix(")").split(","))
    assert red > 2 * max(green, blue)
    assert "You hit a mine" in player.message
    assert "Score" not in player.message


def test_each_level_starts_a_new_game_and_the_choice_is_remembered(player):
    def size():
        rows = player.rows
        return len(rows[0]), len(rows), int(player.text("[data-figure=mines]"))

    assert size() == (9, 9, 10)
    for level, expected in [
        ("medium", (12, 12, 24)),
        ("easy", (9, 9, 10)),
        ("beginner", (9, 9, 10)),
        ("intermediate", (16, 16, 40)),
        ("expert", (30, 16, 99)),
        ("hard", (16, 16, 48)),
    ]:
        player.settle().click(4, 4)
        player.choose("level", level)
        assert (size(), player.state["status"]) == (expected, "ready")
    player.reload()
    assert size() == (16, 16, 48)


def test_custom_states_its_limits_and_refuses_the_rest(player):
    player.choose("level", "custom")
    player.fill(columns=5, rows=5, mines=17)
    assert "4 to 100" in player.text("dialog")
    assert "1 to 16" in player.text("dialog")
    player.press("start")
    player.wait_for_text("from 1 to 16, not 17", "dialog .outcome")
    assert len(player.rows) == 9

    player.fill(mines=16)
    player.press("start")
    player.wait_for(minesLeft=16)
    player.click(2, 2)
    player.wait_for(status="won", score=800, best=0)
    assert "For the best score, only Easy, Medium and Hard count" in player.message


def test_in_flag_mode_every_click_flags(player):
    player.press("flag-mode")
    for x in (0, 1, 1, 2):
        player.click(x, 0)
    assert (player.rows[0], player.state["minesLeft"]) == ("F#F######", 8)
    player.press("flag-mode")
    player.click(0, 0)
    assert player.settle().state["status"] == "ready"


def test_clearing_around_is_off_until_chosen(player):
    player.play_board("*..*", "....")
    player.click(0, 1)
    player.right_click(0, 0)
    player.click(0, 1)
    assert player.rows == ["F###", "1###"]
    player.menu("options")
    player.find("[name=chording]").click()
    player.press("close")
    player.click(0, 1)
    assert player.rows == ["F1##", "11##"]


def test_a_seed_deals_the_native_board_and_no_seed_deals_anew(player):
    first = start(player).layout
    player.press("new-game")
    assert start(player.settle().reload()).layout != first

    set_attributes(player, seed="7")
    player.click(4, 4)
    native = Game(EASY, seed=7)
    native.reveal(4, 4)
    assert player.rows == list(native.position.rows)


def test_a_click_made_while_python_loads_is_played_and_the_wait_is_free(browser, home):
    home.files["assets/*.wasm*"] = Fault.STALLED
    player = Player(browser).visit(home.url)
    progress = player.until(lambda: player.run("return root?.querySelector('progress').value"))
    assert 0 < progress < 1
    player.right_click(0, 0)
    player.click(4, 4)
    assert len(player.find_all("[data-highlight=waiting]")) == 2
    player.run("await new Promise((go) => setTimeout(go, 1200))")
    assert player.state["status"] == "ready"

    del home.files["assets/*.wasm*"]
    game = Game.loads(player.record())
    assert (game.position.rows[0][0], game.position.rows[4][4]) == ("F", "0")
    assert '[0,"reveal",[4,4]]' in game.dumps()


def test_a_game_comes_back_after_a_reload_with_its_verdict(player):
    lose(player)
    rows, verdict = player.rows, player.until(lambda: player.text(".result .line"))
    assert player.reload().rows == rows
    assert player.until(lambda: player.text(".result .line")) == verdict
