"""What earlier releases stored must open for good. Add to `tests/fixtures`; never edit it."""

import json

from minesweeper import Game
from support.asking import IDENTITY, as_file, ask, begun, english, game_in, load, view
from support.games import FIXTURES


def sample(name, version="v1"):
    return (FIXTURES / version / name).read_text()


def test_a_record_with_every_kind_of_move():
    game = Game.loads(sample("record.json"))
    assert (game.status, game.seconds, game.score) == ("won", 9, 491)
    assert "an undo" in english([view(game)["result"]["unranked"]])
    assert game.dumps() == sample("record.json").strip()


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


def test_the_best_score_and_statistics_and_their_backup():
    stores = {name: sample(f"{name}.json") for name in ("best", "statistics")}
    kept = ask("results.read", stores=stores)
    restored = ask("results.restore", file=as_file(sample("backup.json")))
    assert kept["best"] == restored["best"] == 480
    assert kept["table"] == restored["table"]
    assert [(row["kind"], row["played"], row["bestMs"]) for row in kept["table"]] == [
        ("plain", 3, [20_000, 31_000]),
    ]


def test_statistics_of_version_2_have_a_streak_that_runs_across_journals():
    kept = ask("results.read", stores={"statistics": sample("statistics.json", "v2")})
    restored = ask("results.restore", file=as_file(sample("backup.json", "v2")))
    assert kept["table"] == restored["table"]
    assert [(row["played"], row["streak"]) for row in kept["table"]] == [(4, 2)]


def test_a_record_with_a_grade():
    game = Game.loads(sample("record-with-logic.json", "v2"))
    assert english([view(game)["guidance"]]).endswith("it takes deep logic.")
    assert game.dumps() == sample("record-with-logic.json", "v2").strip()


def test_learning_and_its_backup():
    kept = ask("results.read", stores={"learning": sample("learning.json", "v2")})["schooling"]
    restored = ask("results.restore", file=as_file(sample("backup-with-learning.json", "v2")))
    assert kept == restored["schooling"]
    assert (kept["lessons"][0]["done"], kept["puzzles"]) == (True, 1)
    assert [skill["right"] + skill["slips"] for skill in kept["skills"]] == [0, 0, 1, 1, 0]
    assert [row["kind"] for row in restored["table"]] == ["basic"]


def test_dailies_and_a_backup_with_games():
    restored = ask("results.restore", file=as_file(sample("backup-with-games.json", "v2")))
    for stores in (restored["stores"], {"dailies": sample("dailies.json", "v2")}):
        [day] = ask("history.calendar", stores=stores, asOf="2031-12-24")["days"]
        assert (day["day"], day["ending"], day["ms"]) == ("2031-12-24", "lost", 7000)
    [game] = restored["games"]
    assert ask("history.replay", packed=game["packed"])["frame"]["total"] == 2
