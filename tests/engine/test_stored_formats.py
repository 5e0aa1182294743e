"""What earlier releases stored must open for good. Add to `tests/fixtures`; never edit it."""

import json

from engine.pictures import ask
from minesweeper import Game
from support.games import FIXTURES
from support.tour import as_file


def sample(name):
    return (FIXTURES / "v1" / name).read_text()


def test_a_record_with_every_kind_of_move():
    game = Game.loads(sample("record.json"))
    assert (game.status, game.seconds, game.score) == ("won", 9, 491)
    assert "an undo" in ask("show", game)["view"]["result"]["unranked"]


def test_the_record_inside_a_saved_game():
    game = Game.loads(json.loads(sample("game.json"))["record"])
    assert (game.status, game.position.rows[2]) == ("playing", "#####F100")


def test_links():
    game = Game.loads(sample("record.json"))
    board, replay = (
        ask("open", data=as_file(sample(f"{n}-link.txt"))) for n in ("board", "replay")
    )
    assert (Game.loads(board["record"]).layout, board["view"]["start"]) == (game.layout, [4, 4])
    assert replay["record"] == game.dumps()


def test_the_best_score_and_statistics_and_their_backup():
    backup = as_file(sample("backup.json"))
    assert (
        ask("best", stored=sample("best.json"))["best"] == ask("best", backup=backup)["best"] == 480
    )
    table = ask("statistics", stored=sample("statistics.json"))["table"]
    assert table == ask("statistics", backup=backup)["table"]
    assert [(row["kind"], row["played"], row["bestMs"]) for row in table] == [
        ("plain", 3, [20_000, 31_000]),
    ]
