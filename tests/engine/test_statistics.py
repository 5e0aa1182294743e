"""Counting games, and carrying the counts between browsers."""

import json
from dataclasses import replace

import pytest

from engine.pictures import game_on, lose, started, win
from minesweeper import BEGINNER, EASY
from minesweeper.history.statistics import Statistics
from minesweeper.rules.course import Course
from support.asking import after, as_file, ask, begun, cause


def count(*games, stored=None, now=0):
    for game in games:
        now += 1
        stored = ask("results.count", game, stores={"statistics": stored}, nowMs=now)["stores"][
            "statistics"
        ]
    return stored


def table(stored):
    return {
        f"{row['level']}/{row['kind']}": row
        for row in ask("results.read", stores={"statistics": stored})["table"]
    }


def backup_of(stored, best=None):
    return as_file(
        ask("results.backup", stores={"statistics": stored, "best": best}, games=[])["content"]
    )


def restore(stored, backup):
    return ask("results.restore", stores={"statistics": stored}, file=backup)["stores"][
        "statistics"
    ]


def won(seconds=1):
    return win(started(EASY), at_ms=1000 * seconds)


def test_totals_streaks_and_times():
    row = table(count(won(9), won(4), won(7), lose(started(EASY)), won(5)))["easy/plain"]
    assert [row[name] for name in ("played", "won", "streak", "bestStreak")] == [5, 4, 1, 3]
    assert (row["bestMs"], row["recentMs"]) == ([4000, 5000, 7000, 9000], [9000, 4000, 7000, 5000])


def test_kinds_of_game_are_kept_apart():
    helped = after("play.hint", started(EASY))
    daily = begun(ask("play.daily", date="2031-01-01"))
    no_guess = started(replace(EASY, no_guess=True))
    games = [
        started(EASY),
        no_guess,
        helped,
        started(EASY, 7),
        started(BEGINNER),
        game_on("*."),
        daily,
    ]
    assert list(table(count(*map(win, games)))) == [
        "easy/plain",
        "easy/no-guess",
        "easy/helped",
        "easy/known",
        "beginner/plain",
        "custom/known",
        "daily/known",
    ]


def test_undoing_a_loss_does_not_erase_it_or_add_a_game():
    game = lose(started(EASY))
    stored = count(game)
    game.undo()
    assert count(win(game), stored=stored) == stored
    assert table(stored)["easy/plain"]["played"] == 1


def test_importing_counts_no_game_twice():
    home = count(won(), won())
    old_backup = backup_of(home)
    assert restore(home, old_backup) == home

    phone = count(won(), stored=restore(None, old_backup), now=10)
    home = count(lose(started(EASY)), stored=home, now=20)
    home = restore(restore(home, backup_of(phone)), old_backup)
    phone = restore(phone, backup_of(home))
    assert table(home) == table(phone)
    assert [table(home)["easy/plain"][name] for name in ("played", "won", "streak")] == [4, 3, 0]


def test_importing_keeps_the_higher_best_score():
    low, high = (ask("results.count", won(seconds))["stores"]["best"] for seconds in (100, 1))
    for kept, imported in [(low, high), (high, low)]:
        standing = ask("results.restore", stores={"best": kept}, file=backup_of(None, imported))
        assert standing["best"] == 499


def test_storage_stays_bounded_after_ten_thousand_games():
    statistics, play = Statistics(), Course.loads(won().dumps())
    for number in range(10_000):
        statistics.count(play, 1_900_000_000_000 + number)
    assert table(statistics.dumps())["easy/plain"]["played"] == 10_000
    assert len(statistics.dumps()) < 1_000


def test_every_backup_that_the_game_writes_opens():
    backup = backup_of(None)
    for round_number in range(60):
        backup = backup_of(count(won(), stored=restore(None, backup), now=round_number))
    row = table(restore(None, backup))["easy/plain"]
    assert (row["played"], row["streak"]) == (60, 60)


def test_a_streak_runs_on_after_a_reset_and_an_import():
    stored = count(won(), stored=restore(None, backup_of(count(won(), won(), won()))), now=10)
    assert table(stored)["easy/plain"]["streak"] == 4
    row = table(restore(None, backup_of(count(lose(started(EASY)), stored=stored, now=20))))
    assert [row["easy/plain"][name] for name in ("played", "streak", "bestStreak")] == [5, 0, 4]


ONE_GAME = json.loads(count(lose(started(EASY))))["journals"].popitem()[1]


def backup_with(journals, version=1):
    fields = {"format": "minesweeper-backup", "version": version, "best": 0, "journals": journals}
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "cut short"),
        ('{"best": 5}', "not a Minesweeper backup"),
        (backup_with({}, version=3), "newer version"),
        (backup_with({"a": {"easy/plain": {"played": 1, "won": 2}}}), "'won'"),
        (backup_with({"a": {"<b>/plain": {}}}), "'<b>/plain'"),
        (backup_with({f"{n:0200}": ONE_GAME for n in range(9000)}), "too large to keep"),
        (" " * 12_000_001, "the limit is 12,000,000 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_backup_is_refused_with_the_cause(text, message):
    assert message in cause(ask("results.restore", file=as_file(text)))
