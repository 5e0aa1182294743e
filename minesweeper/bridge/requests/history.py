"""What the dialogs show of the ledger: games, statistics, insights, dailies and learning."""

from itertools import groupby
from typing import NamedTuple

from ...coach.lessons import LESSONS
from ...coach.puzzles import PRACTISED
from ...exchange.share import SharedResult, result_to_share
from ...ledger.insights import Insights, Point, insights_of
from ...ledger.learning import Skill
from ...ledger.rows import Ending, GameResult, Loss, SeriesKind
from ...ledger.schedule import READY_AFTER
from ...ledger.summary import PUZZLES, Summary
from ...ledger.totals import CATEGORIES, DAILY, LISTED_LEVELS, Style, Totals
from ...rules.sources import day_number
from ..entries import rows_in
from ..game_cache import Addition, CachedGame, unpacked
from ..puzzle_view import LadderProgress, progress_of
from .replay import ReplayStart, replay_of

__all__ = [
    "calendar",
    "find",
    "games",
    "insights",
    "replay",
    "share",
    "statistics",
    "syllabus",
    "transcript",
]

_SHOWN = {"all": (Ending.WON, Ending.LOST), "won": (Ending.WON,), "lost": (Ending.LOST,)}


class Found(NamedTuple):
    """Where the games that pass a filter are: in these lists, or under these ids."""

    levels: list[str]  # that can be chosen
    games: int
    lists: list[str]
    ids: list[str]


class ListedGame(NamedTuple):
    id: str
    row: str
    ended: int
    level: str
    style: Style
    day: str | None
    won: bool
    ms: int
    is_best: bool
    loss: Loss | None
    won_after_undo: bool


class ListedGames(NamedTuple):
    games: list[ListedGame]


class Run(NamedTuple):
    now: int
    longest: int


class Category(NamedTuple):
    level: str
    style: Style
    played: int
    won: int
    streak: Run | None  # of games won
    days: Run | None  # of days, which stands in place of a streak
    best_ms: list[int]
    recent: list[Point]


class Statistics(NamedTuple):
    categories: list[Category]


class Calendar(NamedTuple):
    run: Run
    result: ListedGame | None  # of the chosen day


class LevelInsights(NamedTuple):
    levels: list[str]  # that can be chosen
    insights: Insights


class PathStop(NamedTuple):
    """A lesson, or practice of the technique that the lessons before it have taught."""

    lesson: str | None
    picture: list[str]
    is_done: bool
    skill: Skill | None
    is_due: bool


class Syllabus(NamedTuple):
    path: list[PathStop]
    ladder: LadderProgress
    best_run: int
    best_timed_run: int
    waiting: int  # puzzles from misses


def find(summary: str | None, level: str | None, shown: str) -> Found:
    """`shown` is "all", "won", "lost" or "best"."""
    counted = Summary.loads(summary)
    played = [it for it in LISTED_LEVELS if {f"{it}/won", f"{it}/lost"} & counted.lists.keys()]
    chosen = [level] if level else played
    if shown not in _SHOWN:
        ids = [name for name, its_level in counted.bests.items() if its_level in chosen]
        return Found(played, len(ids), [], ids)
    lists = [f"{it}/{ending}" for it in chosen for ending in _SHOWN[shown]]
    sizes = {name: counted.lists[name] for name in lists if name in counted.lists}
    return Found(played, sum(sizes.values()), list(sizes), [])


def games(summary: str | None, rows: list[str]) -> ListedGames:
    return ListedGames(_listed(Summary.loads(summary), rows))


def statistics(summary: str | None, as_of: str) -> Statistics:
    day_number(as_of)
    counted = Summary.loads(summary)
    days = Run(*counted.days.runs(as_of))
    played = [name for name in CATEGORIES if name in counted.totals]
    return Statistics([_category(name, counted.totals[name], days) for name in played])


def insights(summary: str | None, level: str | None) -> LevelInsights:
    levels = Summary.loads(summary).levels
    chosen = {name: sums for name, sums in levels.items() if level in (None, name)}
    return LevelInsights([name for name in LISTED_LEVELS if name in levels], insights_of(chosen))


def calendar(summary: str | None, as_of: str, rows: list[str]) -> Calendar:
    """`rows` are those of one day."""
    day_number(as_of)
    counted = Summary.loads(summary)
    results = [it for it in _listed(counted, rows) if it.style in (Style.KNOWN, Style.HELPED)]
    return Calendar(Run(*counted.days.runs(as_of)), results[0] if results else None)


def syllabus(summary: str | None, now_ms: int) -> Syllabus:
    counted = Summary.loads(summary)
    learning, path = counted.learning, []
    for technique, lessons in groupby(LESSONS, lambda name: LESSONS[name].technique):
        for name in lessons:
            picture = LESSONS[name].picture.split()
            path.append(PathStop(name, picture, name in learning.lessons, None, False))
        if technique in PRACTISED:
            skill = learning.skill(technique)
            is_due = skill.due_ms is not None and skill.due_ms <= now_ms
            path.append(PathStop(None, [], skill.right >= READY_AFTER, skill, is_due))
    run, timed = (
        learning.best_runs.get(kind, 0) for kind in (SeriesKind.RUN, SeriesKind.TIMED_RUN)
    )
    return Syllabus(path, progress_of(learning), run, timed, counted.lists.get(PUZZLES, 0))


def replay(record: str | None) -> ReplayStart:
    state = unpacked(record)
    return replay_of(state, own=state.setup.player is None)


def share(record: str | None, title: str) -> SharedResult:
    return result_to_share(unpacked(record), title)


def transcript(record: str | None) -> Addition:
    return CachedGame(unpacked(record)).addition()


def _listed(counted: Summary, rows: list[str]) -> list[ListedGame]:
    return [
        ListedGame(
            id=row.id,
            row=row.dumps(),
            ended=row.at,
            level=game.level,
            style=counted.style_of(row.id, game),
            day=game.day,
            won=game.ending is Ending.WON,
            ms=game.ms,
            is_best=row.id in counted.bests,
            loss=game.findings.loss if game.findings else None,
            won_after_undo=game.won_after_undo,
        )
        for row in rows_in(rows)
        if isinstance(game := row.body, GameResult) and game.ending is not Ending.NONE
    ]


def _category(name: str, totals: Totals, days: Run) -> Category:
    level, style = name.split("/")
    return Category(
        level,
        Style(style),
        totals.played,
        totals.won,
        None if level == DAILY else Run(totals.streak, totals.best_streak),
        days if level == DAILY and style in (Style.KNOWN, Style.HELPED) else None,
        totals.best_ms,
        list(map(Point, totals.won_on, totals.won_in_ms)),
    )
