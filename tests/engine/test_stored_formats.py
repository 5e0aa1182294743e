"""What earlier releases stored must open for good. Add to `tests/fixtures`; never edit it."""

import json

import pytest

from engine.pictures import lose, started, win
from minesweeper import EASY, Game
from support.asking import IDENTITY, ask, begun, cause, english, game_in, load, view
from support.games import FIXTURES
from support.ledger import Browser, answered, identified
from support.pupil import begin


def sample(name, version="v1"):
    return (FIXTURES / version / name).read_text()


def test_a_record_with_every_kind_of_move():
    game = Game.loads(sample("record.json"))
    assert (game.status, game.seconds, game.score) == ("won", 9, 491)
    assert "an undo" in english([view(game)["result"]["unranked"]])
    assert json.loads(game.dumps()) == json.loads(sample("record.json")) | {"version": 2}


def test_a_saved_game_of_version_1_gains_an_identity_and_nothing_else():
    record = json.loads(sample("game.json"))["record"]
    added = ask("play.resume", transcript=f"{record}\n")["addition"]["lines"]
    game = game_in(f"{record}\n{added}")
    assert (game.status, game.position.rows[2]) == ("playing", "#####F100")
    assert json.loads(game.dumps()) == json.loads(record) | IDENTITY | {"version": 2}


def test_a_record_of_version_2_with_a_head_start():
    game = Game.loads(sample("record.json", "v2"))
    assert (game.status, game.seconds, game.position.rows[0]) == ("playing", 2, "######1##")
    assert game.dumps() == sample("record.json", "v2").strip()


def test_a_saved_game_of_version_2():
    stored = json.loads(sample("storage.json", "v2"))
    [(key, saved)] = [(key, json.loads(text)) for key, text in stored.items() if "/" not in key]
    pages = [stored[f"{key}/{page}"] for page in range(saved["pages"])]
    reply = ask("play.resume", transcript="".join(pages) + saved["tail"])
    assert (reply["id"], reply["view"]["rows"]) == (saved["id"], saved["picture"]["rows"])
    assert (len(pages), reply["addition"]) == (1, {"lines": "", "revision": saved["revision"]})


def test_links():
    game = Game.loads(sample("record.json"))
    board = load(sample("board-link.txt"))["board"]
    assert (begun(board).layout, board["view"]["start"]) == (game.layout, [4, 4])
    replay = load(sample("replay-link.txt"))["visit"]
    assert game_in(replay["game"]["lines"]).dumps() == game.dumps()


def test_links_to_a_race_and_to_a_days_five():
    race = begun(load(sample("race-link.txt", "v3"))["board"])
    assert (race.layout.rows[0], race.layout.start) == (".*.*.", (0, 2))
    assert "the time to beat is 6.00 s" in english([view(race)["guidance"]])
    assert load(sample("five-link.txt", "v3"))["five"] == "2031-12-24"


def migrated(name, version):
    text = sample(f"{name}.json", version)
    return Browser().merge(answered("backup.read_store", name=name, text=text)["entries"])


def restored(name, version):
    return Browser().restore(sample(name, version))


def test_statistics_of_version_1_and_their_backup():
    backup = restored("backup.json", "v1")
    [(category, row)] = backup.statistics().items()
    assert (category, row["played"], row["bestMs"]) == ("easy/plain", 3, [20_000, 31_000])
    assert (backup.overview["best"], backup.statistics()) == (
        480,
        migrated("statistics", "v1").statistics(),
    )


def test_statistics_of_version_2_are_an_opening_balance_whose_streak_runs_on():
    browser = migrated("statistics", "v2")
    assert browser.statistics() == restored("backup.json", "v2").statistics()
    browser.restore(sample("backup.json"))  # an earlier copy of one of its journals
    assert not browser.play(win(started(EASY), 21_000))["medal"]
    row = browser.statistics()["easy/plain"]
    assert (row["played"], row["streak"]["now"], row["bestMs"][:2]) == (5, 3, [20_000, 21_000])


def test_a_record_with_a_grade():
    game = Game.loads(sample("record-with-logic.json", "v2"))
    assert english([view(game)["guidance"]]).endswith("it takes deep logic.")
    assert game.dumps() == sample("record-with-logic.json", "v2").strip()


def test_learning_and_its_backup():
    kept, backup = (
        migrated("learning", "v2").syllabus(),
        restored("backup-with-learning.json", "v2"),
    )
    assert kept == backup.syllabus()
    assert (kept["path"][0]["isDone"], kept["waiting"]) == (True, 1)
    assert [skill["right"] + skill["slips"] for skill in backup.skills().values()] == [
        0,
        0,
        1,
        1,
        0,
    ]
    assert list(backup.statistics()) == ["easy/basic"]


def test_a_backup_with_the_ladder_a_run_and_a_days_five():
    browser = restored("backup-with-puzzles.json", "v3")
    kept = browser.syllabus()
    assert (kept["ladder"]["rung"], kept["bestRun"], kept["waiting"]) == (2, 2, 3)
    assert begin(browser, "five", day="2031-12-24")["end"]["share"]["squares"] == "🟩⬛🟩🟩⬛"


def test_dailies_and_a_backup_with_games():
    bare, backup = migrated("dailies", "v2"), restored("backup-with-games.json", "v2")
    for browser in (bare, backup):
        assert (browser.mark("2031-12-24"), browser.calendar("2031-12-24")["result"]["ms"]) == (
            "l",
            7000,
        )
    assert bare.history() == []
    assert bare.restore(backup.backup()).rows == backup.rows
    [game] = backup.history()
    assert (game["loss"], backup.played()) == ("needless", 1)
    assert ask("history.replay", record=backup.records[game["id"]])["frame"]["total"] == 2


def test_the_endings_after_an_undo_in_a_backup_of_version_2_become_one_game():
    backup = json.loads(sample("backup-with-games.json", "v2"))
    [first] = backup["games"]
    later = {"entry": first["entry"] | {"id": "test-2", "won": True}, "packed": "later"}
    browser = Browser().restore(json.dumps(backup | {"games": [later, first]}))
    assert [(game["won"], game["wonAfterUndo"]) for game in browser.history()] == [(False, True)]
    assert browser.records == {"test": "later"}


def with_games(*changes):
    backup = json.loads(sample("backup-with-games.json", "v2"))
    games = [{"entry": backup["games"][0]["entry"] | change, "packed": ""} for change in changes]
    return Browser().restore(json.dumps(backup | {"games": games}))


def test_a_day_keeps_the_result_that_its_release_gave_it():
    repeat_that_ended_first = with_games({}, {"id": "again", "won": True, "ended": 1})
    first_ending_deleted = with_games({"id": "test-2", "won": True, "kind": "helped"})
    assert [it.mark("2031-12-24") for it in (repeat_that_ended_first, first_ending_deleted)] == [
        "l"
    ] * 2
    assert [(it["won"], it["wonAfterUndo"]) for it in first_ending_deleted.history()] == [
        (False, True)
    ]


def test_games_of_a_history_that_no_journal_covers_are_counted():
    """As after a copied profile, of whose two journals only the longer is kept."""
    browser = with_games({}, *({"id": name, "day": f"2031-01-0{name}"} for name in "123"))
    assert browser.played() == len(browser.history()) == 4


@pytest.mark.parametrize(("after_the_journal_ms", "played"), [(0, 4), (1, 5), (None, 4)])
def test_a_game_that_a_release_left_unfiled_counts_unless_its_journal_has_it(
    after_the_journal_ms, played
):
    browser = migrated("statistics", "v2")
    ended = None if after_the_journal_ms is None else 1798000000009 + after_the_journal_ms
    past = browser.ask("results.leftover", identified(lose(started(EASY))), endedMs=ended)["past"]
    assert (browser.merge(past).merge(past).played(), len(browser.history())) == (played, 1)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"version": 2}, "newer version"),
        ({"lessons": [1]}, "'name'"),
        ({"tries": {"luck": [[1, "right"]]}}, "'technique'"),
        ({"tries": {"chain": [[-1, "right"]]}}, "'at'"),
        ({"puzzles": [["chain", "<b>"]]}, "'diagram'"),
    ],
)
def test_damaged_learning_is_refused_with_the_cause(damage, named):
    text = json.dumps(json.loads(sample("learning.json", "v2")) | damage)
    assert named in cause(ask("backup.read_store", name="learning", text=text))
