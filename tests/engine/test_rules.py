"""Reveals, flags, chords, endings and undo."""

import pytest

from engine.pictures import game_on, shows
from minesweeper import EASY, Game, Layout, MoveError, Settings, SettingsError

CORNERS = """
    *....
    .....
    ....*
    ...*.
"""


def test_a_number_counts_all_eight_neighbours():
    game = game_on("***. *.*. ***.")
    game.reveal(1, 1)
    assert shows(game) == ["####", "#8##", "####"]


def test_a_blank_opens_outwards():
    game = game_on(CORNERS)
    game.reveal(2, 0)
    assert shows(game) == [
        "#1000",
        "11011",
        "0012#",
        "001##",
    ]


def test_an_opening_does_not_wrap_round_the_edge():
    game = game_on("..*.. ..*.. ..*..")
    game.reveal(4, 0)
    assert shows(game) == ["###20", "###30", "###20"]


def test_a_flag_before_the_first_reveal_stays():
    game = Game(EASY, seed=7)
    game.flag(8, 8)
    assert (game.status, game.layout) == ("ready", None)
    game.reveal(4, 4)
    assert (game.position.rows[8], game.mines_left) == ("00000000F", 9)


def test_a_flagged_cell_cannot_be_the_first_reveal():
    game = Game(EASY)
    game.flag(4, 4)
    game.reveal(4, 4)
    assert (game.status, game.layout) == ("ready", None)


def test_an_opening_flows_around_a_wrong_flag_and_the_game_can_still_be_won():
    game = game_on("..... ..... ....*")
    game.flag(1, 1)
    game.reveal(0, 0)
    game.reveal(1, 1)
    assert (shows(game), game.status) == (["00000", "0F011", "0001#"], "playing")
    game.flag(1, 1)
    game.reveal(1, 1)
    assert game.status == "won"


def test_the_counter_goes_below_zero():
    game = game_on("*..")
    for x in range(3):
        game.flag(x, 0)
    assert game.mines_left == -2


def test_a_revealed_number_takes_no_reveal_and_no_flag():
    game = game_on("*.. ...")
    game.flag(0, 0)
    game.reveal(1, 1)
    game.reveal(1, 1)
    game.flag(1, 1)
    assert (shows(game), game.mines_left) == (["F##", "#1#"], 0)


def test_a_loss_shows_every_mine_and_wrong_flag_but_the_position_does_not():
    game = game_on(CORNERS)
    game.flag(0, 0)
    game.flag(1, 0)
    game.reveal(4, 2)
    assert (game.status, game.score) == ("lost", 0)
    assert shows(game) == ["MX###", "#####", "####!", "###*#"]
    assert game.position.rows == ("FF###", "#####", "#####", "#####")


def test_a_win_needs_no_flags_and_then_sets_them():
    game = game_on(CORNERS)
    game.reveal(2, 0)
    game.reveal(4, 3)
    assert (game.status, game.mines_left) == ("won", 0)
    assert shows(game) == ["F1000", "11011", "0012F", "001F2"]


@pytest.mark.parametrize("last", [(0, 0), (4, 3)], ids=["lost", "won"])
def test_a_finished_game_takes_no_more_moves(last):
    game = game_on(CORNERS)
    game.reveal(2, 0)
    game.reveal(*last)
    record = game.dumps()
    for move in (game.reveal, game.flag, game.chord):
        move(4, 2, at_ms=9000)
    assert game.dumps() == record


@pytest.mark.parametrize("side", [4, 100])
def test_the_first_reveal_can_win_with_the_full_score(side):
    game = Game(Settings(side, side, 1), seed=2)
    game.reveal(0, 0, at_ms=5000)
    assert (game.status, game.score, game.seconds) == ("won", 50, 0)


def test_a_winding_opening_needs_no_recursion():
    walls = {3: "*" * 96 + "....", 7: "...." + "*" * 96}
    game = Game.from_layout(Layout.from_rows([walls.get(y % 8, "." * 100) for y in range(99)]))
    game.reveal(0, 0)
    assert game.status == "won"


@pytest.mark.parametrize(
    ("flags", "expected", "status"),
    [
        ([(0, 0)], "F### #2## ####", "playing"),
        ([(0, 0), (2, 0), (0, 1)], "F#F# F2## ####", "playing"),
        ([(0, 0), (2, 0)], "F2F# 1211 0000", "playing"),
        ([(0, 0), (1, 0)], "MX!# 1211 0000", "lost"),
    ],
    ids=["too few", "too many", "right", "wrong"],
)
def test_clearing_around(flags, expected, status):
    game = game_on("*.*. .... ....")
    game.reveal(1, 1)
    for cell in flags:
        game.flag(*cell)
    game.chord(1, 1)
    assert (shows(game), game.status) == (expected.split(), status)


def test_a_covered_cell_cannot_be_cleared_around():
    game = game_on("*.. ...")
    game.flag(0, 0)
    game.chord(1, 1)
    assert shows(game) == ["F##", "###"]


def test_undo_takes_back_a_whole_chord_and_skips_idle_clicks():
    game = game_on("*.*. .... ....")
    game.reveal(1, 1)
    game.flag(0, 0)
    game.flag(1, 0)
    game.reveal(1, 1)
    game.chord(1, 1)
    game.undo()
    assert (shows(game), game.status) == (["FF##", "#2##", "####"], "playing")
    game.undo()
    assert shows(game)[0] == "F###"


def test_a_safe_first_reveal_and_a_win_cannot_be_undone():
    game = game_on(CORNERS)
    game.flag(0, 0)
    for cell in [(2, 0), (4, 3)]:
        game.reveal(*cell)
        with pytest.raises(MoveError, match="no move that can be undone"):
            game.undo()


def test_there_is_no_undo_before_the_first_reveal():
    game = Game(EASY)
    game.flag(0, 0)
    with pytest.raises(MoveError):
        game.undo()


def test_a_fatal_first_reveal_can_be_undone():
    game = game_on("*.. ...")
    game.reveal(0, 0)
    game.undo()
    assert (shows(game), game.status) == (["###", "###"], "playing")


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (9, 0), (0, 9), (1.0, 1), ("1", 1), (True, 0)])
@pytest.mark.parametrize("move", [Game.reveal, Game.flag, Game.chord])
def test_a_cell_off_the_board_is_refused(move, cell):
    with pytest.raises(MoveError, match="x runs from 0 to 8"):
        move(Game(EASY), *cell)


@pytest.mark.parametrize("at_ms", [-1, float("nan"), float("inf"), "5"])
def test_a_senseless_time_is_refused(at_ms):
    with pytest.raises(MoveError, match="at_ms"):
        Game(EASY).reveal(0, 0, at_ms)


def test_a_game_needs_settings_or_a_layout():
    with pytest.raises(SettingsError, match="needs Settings"):
        Game("easy")
    with pytest.raises(SettingsError, match="needs a Layout"):
        Game.from_layout(["*."])
