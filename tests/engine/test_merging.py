"""Merging is commutative, associative and idempotent, over random lives of three browsers."""

import json
from functools import cache
from itertools import permutations
from random import Random

import pytest

from engine.pictures import lose, started, win
from minesweeper import EASY, Game
from minesweeper.ledger.summary import Summary
from support.asking import ask, begun
from support.games import FIXTURES
from support.ledger import Browser, identified
from support.pupil import answered, begin

DAYS = ["2021-03-01", "2021-03-02"]
CLOCK_ERRORS = [0] * 6 + [-(10**12), -(10**8), 10**8, 10**11]
RELEASED = [path.read_text() for path in sorted(FIXTURES.glob("v[12]/backup*.json"))]


@cache
def opened(day):
    """The record of a game after its first reveal: that day's daily, or else an Easy one."""
    game = begun(ask("play.daily", date=day)) if day else started(EASY, seed=7)
    game.reveal(*game.layout.start or (0, 0))
    return game.dumps() if day else game.dumps().replace('"seeded"', '"fresh"')


class Life:
    """Three browsers, each with a game in hand, and every backup that was ever made."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.browsers = [Browser() for _ in range(3)]
        self.in_hand = [None] * 3
        self.backups = list(RELEASED)
        self.now = 1_900_000_000_000
        events = [self.begin] * 3 + [self.end] * 5 + [self.undo, self.delete, self.practise]
        events += [self.back_up, self.restore, self.copy_profile]
        for _ in range(45):
            self.now += self.random.choice([0, 1, 60_000])
            at = self.random.randrange(3)
            self.browsers[at].now = self.now + self.random.choice(CLOCK_ERRORS)
            self.random.choice(events)(at, self.browsers[at])

    def begin(self, at, browser):
        day = self.random.choice([None, None, *DAYS])
        self.in_hand[at] = identified(Game.loads(opened(day)), f"g{self.random.random()}"[:20])
        if day:
            browser.play(self.in_hand[at])

    def end(self, at, browser):
        if not (self.in_hand[at] and self.in_hand[at].status == "playing"):
            self.begin(at, browser)
        game = self.random.choice([win, lose])(self.in_hand[at], self.random.randrange(1, 5) * 2000)
        browser.play(game)
        if game.status == "lost" and self.random.random() < 0.7:
            browser.review(game)

    def undo(self, at, browser):
        if self.in_hand[at] and self.in_hand[at].status == "lost":
            self.in_hand[at].undo()
            self.end(at, browser)

    def delete(self, _, browser):
        if games := browser.history():
            browser.delete(self.random.choice(games)["id"])

    def practise(self, _, browser):
        kind = self.random.choice(["practice", "ladder", "five", "run"])
        sheet = begin(browser, kind, seed=self.random.randrange(40), day="2031-12-24")
        answered(sheet, browser, "" if sheet["end"] else self.random.choice("rx"))

    def back_up(self, _, browser):
        self.backups.append(browser.backup())

    def restore(self, _, browser):
        browser.restore(self.random.choice(self.backups))

    def copy_profile(self, at, browser):
        other = (at + 1) % 3
        self.back_up(other, self.browsers[other])
        self.browsers[other] = browser.copy()
        self.in_hand[other] = self.in_hand[at] and Game.loads(self.in_hand[at].dumps())


def merged(first, *others):
    browser = first.copy()
    for other in others:
        browser.restore(other.backup())
    return browser


def state(browser):
    return browser.rows, browser.records, Summary.loads(browser.overview["summary"])


def ended_games(browser):
    rows = [json.loads(row["text"]) for row in browser.rows.values()]
    return {row["id"]: row for row in rows if row.get("ending") in ("won", "lost")}


@pytest.fixture(scope="module", params=range(25))
def life(request):
    return Life(request.param)


def test_the_order_of_merges_makes_no_difference(life):
    first, *others = [state(merged(*order)) for order in permutations(life.browsers)]
    assert others == [first] * 5


def test_the_grouping_of_merges_makes_no_difference(life):
    a, b, c = life.browsers
    assert state(merged(merged(a, b), c)) == state(merged(a, merged(b, c)))


def test_merging_again_changes_nothing(life):
    whole = merged(*life.browsers)
    assert state(merged(whole, whole, *life.browsers)) == state(whole)
    assert [state(merged(it, it)) for it in life.browsers] == list(map(state, life.browsers))


def test_the_summary_that_grew_row_by_row_is_the_fold_of_the_rows(life):
    for browser in life.browsers:
        assert Summary.loads(browser.folded()["summary"]) == state(browser)[2]


def test_no_game_is_lost_or_counted_twice_and_no_deletion_is_undone(life):
    sources = [*life.browsers, *(Browser().restore(backup) for backup in life.backups)]
    whole = merged(*sources)
    games = [ended_games(source) for source in sources]
    assert ended_games(whole).keys() == set().union(*games)
    deleted = {name for each in games for name, row in each.items() if row.get("deleted")}
    assert {game["id"] for game in whole.history()} == ended_games(whole).keys() - deleted
    new = [row for row in ended_games(whole).values() if not row.get("in_balance")]
    opening = merged(*(Browser().restore(backup) for backup in RELEASED))
    assert whole.played() == opening.played() + len(new)
