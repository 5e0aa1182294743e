"""Finished games as the history keeps them, what they show, the dailies, and their backup."""

import json

import pytest

from engine.pictures import a_mine, game_on, lose, started, win
from minesweeper import EASY, EXPERT, Game, Settings
from minesweeper.history import backup
from support.asking import (
    IDENTITY,
    after,
    as_file,
    ask,
    backup_of,
    begun,
    cause,
    english,
    game_in,
    load,
)

DAY = "2031-12-24"


def filed(game, stores=None, ended_ms=1):
    kept = ask("history.file", game, stores=stores or {}, endedMs=ended_ms)
    weighed = {"entry": kept["entry"], "next": 0}
    while weighed["next"] is not None:
        weighed = ask("history.weigh", game, entry=weighed["entry"], first=weighed["next"])
    return kept | {"entry": weighed["entry"]}


def wall(*moves):
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2, at_ms=5000)
    for x, at_ms in moves:
        game.reveal(x, 0, at_ms)
    return game


def entries(*changes):
    usual = filed(wall((1, 5000)))["entry"] | {
        "level": "easy",
        "kind": "plain",
        "loss": None,
        "missed": None,
    }
    return [usual | {"id": str(at), "ended": at} | change for at, change in enumerate(changes)]


def test_a_kept_game_replays_as_it_was_played():
    game = win(started(EXPERT, seed=1), at_ms=99_000)
    replay = ask("history.replay", packed=filed(game)["packed"])
    assert game_in(replay["game"]["lines"]).dumps() == game.dumps()
    assert "were not kept" in cause(ask("history.replay", packed=""))


def test_a_loss_is_put_down_to_a_mistake_a_needless_guess_or_luck():
    needless, unlucky = Game(EASY, seed=7), game_on("*...")
    needless.reveal(4, 4)
    needless.reveal(7, 0)
    unlucky.reveal(0, 0)
    found = [filed(game)["entry"] for game in (wall((1, 5000)), needless, unlucky)]
    assert [(entry["loss"], entry["missed"]) for entry in found] == [
        ("mistake", "pattern"),
        ("needless", "one-number"),
        ("luck", "guess"),
    ]


def test_a_pause_costs_the_technique_that_was_needed_and_the_replay_says_so():
    game = wall((2, 17_300), (0, 17_400), (4, 900_000))
    assert filed(game)["entry"]["costs"] == [
        {"technique": "one-number", "ms": 60_000},
        {"technique": "pattern", "ms": 12_300},
    ]
    assert ask("replay.start", game)["pauses"] == [3, 1]
    frame = ask("replay.frame", game, step=1)
    assert english(frame["remark"]["words"]) == (
        "Reveal. You thought for 12.3 s here. A 1-2-1 pattern gave a safe cell."
    )
    assert (frame["untilMs"], frame["toExplain"]) == (12_300, 1)


def test_a_replay_gives_the_odds_far_from_any_number_once():
    game = lose(started(EXPERT, seed=1))
    frame = ask("replay.frame", game, step=1)
    assert 0 < sum(chance is not None for chance in frame["odds"]) < 40
    assert "Cells far from any number: 2" in english(frame["remark"]["words"])


def test_only_the_best_time_so_far_on_a_level_is_a_personal_best():
    stores, bests = {}, []
    for settings, ms in [(EASY, 9000), (EASY, 9500), (EASY, 8000), (Settings(9, 9, 11), 10)]:
        game = win(started(settings), ms)
        stores = ask("results.count", game, stores=stores)["stores"]
        bests.append(filed(game, stores)["entry"]["best"])
    assert bests == [True, False, True, False]


def test_an_ending_after_an_undo_stands_beside_the_first():
    game = after("play.resume", wall((1, 5000)))  # which gives it an id
    first = filed(game)["entry"]
    game.undo()
    second = filed(win(game))["entry"]
    assert [(it["id"], it["kind"]) for it in (first, second)] == [
        ("test", "known"),
        ("test-2", "helped"),
    ]


def test_insights_follow_the_level_won_most_and_leave_out_help():
    wins = [{"won": True, "ms": 30_000 - 100 * at, "solved": 20, "clicks": 40} for at in range(200)]
    others = [{"won": True, "ms": 1, "kind": "helped"}, {"won": True, "ms": 1, "level": "hard"}]
    insights = ask("history.insights", entries=entries(*wins, *others))
    seconds, speed, efficiency = insights["trends"]
    assert (insights["level"], insights["wins"], len(seconds["points"])) == ("easy", 200, 40)
    assert (seconds["first"], seconds["last"]) == pytest.approx((29.55, 10.55))
    assert (speed["last"], efficiency["last"]) == pytest.approx((20 / 10.55, 0.5), abs=0.001)


def test_insights_split_the_losses_and_rank_the_techniques():
    chain, pair = ({"technique": name, "ms": 4500} for name in ("chain", "two-numbers"))
    history = entries(
        {"loss": "mistake", "missed": "two-numbers", "costs": [chain]},
        {"loss": "needless", "missed": "two-numbers", "costs": [chain, pair]},
        {"loss": "luck", "missed": "guess"},
        {"loss": "luck", "missed": "guess"},
    )
    insights = ask("history.insights", entries=history)
    assert [loss["games"] for loss in insights["losses"]] == [1, 1, 2]
    assert [tuple(it.values()) for it in insights["weaknesses"]] == [
        ("two-numbers", 2, 4),
        ("chain", 0, 9),
    ]
    assert insights["trends"] == []


def daily(stores, day=DAY, name="first", ending=None, now_ms=1):
    """The stores after a first reveal, and after the game's end if it has one."""
    game = begun(ask("play.daily", date=day, identity=IDENTITY | {"id": name}))
    turn = {"stores": stores, "nowMs": now_ms}
    reply = ask("play.click", game, turn=turn, press={"cell": game.layout.start})
    game.reveal(*game.layout.start)
    stores = reply["standing"]["stores"]
    return ask("results.count", ending(game, 7000), stores=stores)["stores"] if ending else stores


def calendar(stores, today=DAY):
    found = ask("history.calendar", stores=stores, asOf=today)
    return [(day["day"], day["ending"]) for day in found["days"]], found["run"], found["longestRun"]


def test_the_first_try_at_a_daily_counts_even_if_it_was_left():
    lost = daily(daily({}, ending=lose), name="second", ending=win)
    left = daily(daily({}), name="second", ending=win)
    assert (calendar(lost), calendar(left)) == (([(DAY, "lost")], 0, 0), ([(DAY, "none")], 0, 0))


def test_a_run_lasts_until_a_day_is_missed_and_a_late_win_mends_it():
    stores = {}
    for day in ("2031-12-20", "2031-12-21", "2031-12-23"):
        stores = daily(stores, day, ending=win)
    assert [calendar(stores, day)[1:] for day in ("2031-12-23", DAY, "2031-12-25")] == [
        (1, 2),
        (1, 2),
        (0, 2),
    ]
    assert calendar(daily(stores, "2031-12-22", ending=win))[1:] == (4, 4)
    assert calendar(daily(stores, ending=lose))[1] == 0


def test_a_result_is_shared_without_a_mine_and_its_link_opens_the_same_board():
    game = begun(ask("play.daily", date=DAY))
    assert "give away" in cause(ask("play.boast", game, title="Daily"))
    game.reveal(*game.layout.start)
    boast = ask("play.boast", win(game, 83_290), title="Daily")
    assert (english(boast["words"]), boast["link"]) == (
        "Minesweeper, Daily: cleared in 83.2 s.",
        f"#daily=1.{DAY}",
    )
    opened = load(f"{english(boast['words'])}\nhttps://example.org/{boast['link']}.")["board"]
    assert (begun(opened).layout, opened["view"]["day"]) == (game.layout, DAY)
    assert "is not a date" in cause(load("#daily=1.2031-13-01"))
    assert "newer version" in cause(load(f"#daily=2.{DAY}"))

    plain = win(started(EASY))
    assert (
        begun(load(ask("play.boast", plain, title="Easy")["link"])["board"]).layout == plain.layout
    )


def test_a_retry_of_a_daily_is_no_daily():
    game = begun(ask("play.daily", date=DAY))
    game.reveal(*a_mine(game.layout))
    assert ask("play.retry", game)["view"]["day"] is None


def test_a_backup_carries_games_and_dailies_and_the_earlier_try_stands():
    games = [filed(wall((1, 9000)))]
    file = as_file(backup_of(daily({}, ending=lose, now_ms=5), games))
    stores = daily({}, name="later", ending=win, now_ms=6)
    for _ in range(2):
        restored = ask("results.restore", stores=stores, file=file)
        stores = restored["stores"]
        assert (restored["games"], calendar(stores)[0]) == (games, [(DAY, "lost")])


def test_a_backup_that_would_be_too_large_keeps_every_entry_and_says_what_it_left_out(monkeypatch):
    monkeypatch.setattr(backup, "MAX_BACKUP_CHARS", backup.MAX_DOCUMENT_CHARS + 4000)
    games = [{"entry": entry, "packed": "A" * 1000} for entry in entries({"best": True}, {}, {})]
    saved = ask("results.backup", games=games)
    kept = ask("results.restore", file=as_file(saved["content"]))["games"]
    assert {game["entry"]["id"]: len(game["packed"]) for game in kept} == {
        "0": 1000,
        "1": 0,
        "2": 1000,
    }
    assert saved["withoutMoves"] == 1


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"level": "<b>"}, "'level'"),
        ({"day": "soon"}, "'day'"),
        ({"ended": -1}, "'ended'"),
        ({"version": 2}, "newer"),
    ],
)
def test_a_damaged_game_refuses_the_whole_backup(damage, named):
    whole = json.loads(backup_of({}, [filed(wall((1, 9000)))]))
    whole["games"][0]["entry"] |= damage
    assert named in cause(ask("results.restore", file=as_file(json.dumps(whole))))


@pytest.mark.parametrize(
    ("gesture", "flag_mode", "cue"),
    [
        ("hold", False, "flag"),
        ("hold", True, "reveal"),
        ("secondary", True, "flag"),
        ("primary", True, "flag"),
    ],
)
def test_hold_to_reveal_makes_a_hold_the_opposite_of_a_tap(gesture, flag_mode, cue):
    press = {"cell": [0, 0], "gesture": gesture, "flagMode": flag_mode}
    assert ask("play.click", wall(), press=press)["cue"] == cue


def test_a_click_on_a_finished_number_is_told_from_other_idle_clicks():
    game = wall()
    game.flag(1, 0)
    assert [ask("play.click", game, press={"cell": [x, 1]})["cue"] for x in (0, 4)] == [
        "finished-number",
        None,
    ]
