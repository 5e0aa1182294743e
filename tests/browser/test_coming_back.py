"""Personal bests, the history and the feel of a game."""

import pytest

from minesweeper import Game, Layout, analyse
from support.games import (
    WALL,
    all_but_win,
    cells_left,
    emulate,
    lose,
    start,
    win,
)
from support.history import CATCH_SHARE, backup_of, ids_with_moves, import_backup, rows


def listed(player):
    player.find(".games li")
    return player.run(
        "return [...root.querySelectorAll('.games strong')].map((it) => it.innerText)"
    )


def test_a_first_win_has_a_medal_and_a_slower_one_has_none(player):
    player.run("""localStorage.setItem("minesweeper:best", '{"version":1,"best":90}')""")
    player.choose("level", "beginner")
    win(player.settle())
    assert player.text(".medal") == "Your first win"
    assert ("only Easy, Medium and Hard" in player.message, "90." in player.message) == (
        True,
        False,
    )
    assert player.reload().until(lambda: player.text(".medal")) == "Your first win"

    player.press("play-again")
    game = start(player.settle())
    player.run(
        "const now = performance.now.bind(performance); performance.now = () => now() + 60_000"
    )
    player.click(*all_but_win(player, game))
    player.press("details")
    player.wait_for_text("Your best\n")
    assert player.find_all(".medal, .confetti") == []


def test_the_face_follows_the_game_and_a_loss_has_no_score(player):
    start(player)
    player.mouse().click_and_hold(player.find("[data-state=covered]")).perform()
    assert [it.is_displayed() for it in player.find_all(".face path")] == [False, True]
    player.mouse().move_to_element(player.find(".counter")).release().perform()
    for action, mood in [("pause", "asleep"), ("new-game", "smile")]:
        player.press(action)
        player.find(f".face[data-mood={mood}]")
    lose(player)
    player.find(".face[data-mood=lost]")
    assert "Score" not in player.message


def test_each_better_way_to_play_is_offered_once_and_taken_in_one_press(player):
    def lose_to_luck():
        while True:
            player.run("await game.newGame()")
            player.click(0, 0)
            game = Game.loads(player.record())
            if game.status == "playing" and not (found := analyse(game.position)).safe:
                return player.click(*min(set(cells_left(game, "*")) - found.mines))

    player.choose("level", "expert")
    lose_to_luck()
    player.find("[data-action=take-tip]")
    player.press("take-tip")
    player.find("[name=no-guess]:checked").click()
    lose_to_luck()
    player.wait_for(status="lost")
    assert player.find_all("[data-action=take-tip]") == []

    player.play_board(*WALL)
    player.click(0, 2)
    player.right_click(1, 0)
    for x in (0, 1, 0):
        player.click(x, 1)
    player.press("take-tip")
    player.click(0, 1)
    player.until(lambda: player.rows[0] == "1F###")


def test_the_figures_are_one_press_away_stay_open_and_explain_themselves(player):
    lose(player)
    assert "3BV" not in player.message
    player.press("details")
    player.reload().press("play-again")
    lose(player.settle())
    player.until(lambda: player.find_all(".figures dt button"))[2].click()
    player.wait_for_text("Efficiency is the work done for each click")


@pytest.mark.parametrize(("motion", "pieces"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_briefly_and_within_reduced_motion(player, motion, pieces):
    emulate(player.browser, 1280, 800, prefers_reduced_motion=motion)
    player.run(
        """new MutationObserver(() => {
          window.thrown ||= Boolean(root.querySelector(".confetti"));
        }).observe(root.querySelector(".tray"), { childList: true })"""
    )
    win(player)
    assert bool(player.settle().run("return window.thrown")) is pieces
    player.until(lambda: not player.find_all(".confetti"))


def test_sound_is_off_until_chosen(player):
    player.run(
        """window.tones = 0;
        Object.assign(OscillatorNode.prototype, { start: () => tones++, stop() {} })"""
    )
    game = start(player)
    assert player.run("return tones") == 0
    player.menu("options")
    player.find("dialog [name=sound]").click()
    player.press("close")
    player.run("tones = 0")
    player.right_click(*cells_left(game, "*")[0])
    assert player.settle().run("return tones") == 1


@pytest.mark.core
def test_finished_games_are_listed_filtered_replayed_shared_and_deleted(player):
    win(player)
    player.press("play-again")
    lose(player.settle())
    player.press("play-again")
    player.until(lambda: len(rows(player)) == 2)
    player.reload().press("games")
    assert [row[:4] for row in listed(player)] == ["Lost", "Won "]
    player.choose("ending", "best")
    player.wait_for_text("1 game", "dialog")
    assert [row[-13:] for row in listed(player)] == ["personal best"]
    player.run(CATCH_SHARE)
    player.press("share-game")
    assert "Easy: cleared in" in player.until(lambda: player.run("return window.shared"))
    player.press("replay-game")
    player.wait_for_text("Move 1 of")
    player.press("games")
    player.wait_for_text("2 games", "dialog")
    player.press("delete-game")
    player.press("yes")
    player.wait_for_text("1 game", "dialog")
    player.reload().press("games")
    assert [row[:4] for row in listed(player)] == ["Lost"]


def test_every_game_is_listed_and_the_latest_2000_and_the_personal_bests_keep_their_moves(player):
    import_backup(player, backup_of(2010, with_moves=2010))
    assert len(rows(player)) == 2010
    kept = {int(name.removeprefix("game")) for name in ids_with_moves(player)}
    assert sorted(kept)[:5] == [1, 2, 7, 10, 11]
    player.press("games")
    player.wait_for_text("2,010 games", "dialog")
    assert len(listed(player)) == 30
    player.press("more-games")
    player.until(lambda: len(listed(player)) == 60)


def test_insights_are_charts_with_tables_and_lead_to_practice(player):
    import_backup(player, backup_of(30))
    player.press("games")
    player.press("insights")
    player.wait_for_text("What costs you most", "dialog")
    assert len(player.find_all("figure table")) == 3
    player.press("practise-chain")
    player.wait_for_text("Chains", ".status")


def test_a_replay_keeps_the_players_time_at_the_chosen_speed_and_jumps(player):
    game = Game.from_layout(Layout.from_rows(WALL[1:], (0, 2)))
    for cell, at_ms in [((0, 2), 0), ((2, 0), 600_000), ((1, 0), 600_100)]:
        game.reveal(*cell, at_ms)
    player.open(game.dumps())
    player.wait_for_text("Not one guess")
    player.press("next-mistake")
    player.wait_for_text("Move 3 of 3")
    player.press("next-pause")
    player.wait_for_text("The player thought for 600.0 s here. A 1-2-1 pattern gave a safe cell.")

    player.press("back")
    player.run("window.now = 0; performance.now = () => now")
    player.press("speed")
    player.press("play")
    player.wait_for_text("Move 2 of 3")
    player.run("now = 299_000")
    player.wait_for_text("598", "[data-figure=seconds]")
    assert "Move 2 of 3" in player.message
    player.press("stop")
    assert player.text("[data-figure=seconds]") == "598"
    player.press("play")
    player.run("now = 300_100")
    player.wait_for_text("The end")


def test_a_replay_opens_as_it_was_played_and_jumps_to_a_forced_guess(player):
    game = Game.from_layout(Layout.from_rows(["*.", "..", ".."], (0, 2)))
    game.reveal(0, 2, 0)
    game.reveal(1, 0, 10)
    player.open(game.dumps())
    player.wait_for_text("One forced guess")
    player.press("next-guess")
    player.wait_for_text("Forced guess")
    assert player.find_all("[data-odds]") == []
    player.press("replay-odds")
    assert len(player.find_all("[data-odds]")) == 2


def test_play_pressed_straight_after_a_jump_plays(player):
    game = Game.from_layout(Layout.from_rows(WALL[1:], (0, 2)))
    for cell, at_ms in [((0, 2), 0), ((2, 0), 50), ((1, 0), 100)]:
        game.reveal(*cell, at_ms)
    player.run("await game.open(args[0])", game.dumps())
    player.run(
        "for (const it of args) root.querySelector(`[data-action=${it}]`).click()",
        "forward",
        "play",
    )
    player.wait_for_text("The end")
