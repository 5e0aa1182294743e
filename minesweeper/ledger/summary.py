"""Every figure that is shown of a player, as one fold over the rows in their order.

The page keeps the summary as a cache, so that a new row costs the same however many there are.
One that is damaged or of another version is refused, and the page folds the rows again.
"""

import json
import zlib
from dataclasses import dataclass, field
from typing import Self

from ..core.settings import CUSTOM
from ..errors import MinesweeperError
from .days import DayMark, Days, FiveMark
from .insights import LevelSums, Wins
from .learning import Learning
from .rows import Answer, Balance, Ending, GameResult, LessonDone, Puzzle, Row, Score, Source, Try
from .totals import CONTINUED, DAILY, Style, Totals, has_personal_best

VERSION = 3  # raise it whenever the fold changes
LATEST_GAMES = 30
PUZZLES = "puzzles"  # the list of those that wait


class StaleSummaryError(MinesweeperError):
    """The request has to come again, with a summary that is folded afresh."""


@dataclass
class Summary:
    totals: dict[str, Totals] = field(default_factory=dict)  # by category
    levels: dict[str, LevelSums] = field(default_factory=dict)
    days: Days = field(default_factory=Days)
    learning: Learning = field(default_factory=Learning)
    best: int = 0
    in_balance: dict[str, int] = field(default_factory=dict)  # see `_is_in_balance`
    lists: dict[str, int] = field(default_factory=dict)  # how many rows each has
    bests: dict[str, str] = field(default_factory=dict)  # the levels of personal bests, by id
    best_of: dict[str, str] = field(default_factory=dict)  # the latest one's id, by category
    restyled: dict[str, str] = field(default_factory=dict)  # see `style_of`
    latest: dict[str, int] = field(default_factory=dict)  # the last games' orders, by id
    unreviewed: list[str] = field(default_factory=list)  # those of them that have no findings
    last_order: dict[str, int] = field(default_factory=dict)  # by kind

    @classmethod
    def loads(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        seal, _, content = text.partition(" ")
        if seal != _seal_of(content):
            raise StaleSummaryError("The summary is damaged, or of another version.")
        raw = json.loads(content)
        return cls(
            {name: Totals(**totals) for name, totals in raw.pop("totals").items()},
            {name: LevelSums.of(sums) for name, sums in raw.pop("levels").items()},
            Days(**raw.pop("days")),
            Learning(**raw.pop("learning")),
            **raw,
        )

    def dumps(self) -> str:
        content = json.dumps(self, separators=(",", ":"), default=vars)
        return f"{_seal_of(content)} {content}"

    def add(self, row: Row, before: Row | None = None) -> None:
        """Count a row that comes after all others, or what it adds to its `before`."""
        for change, listed in ((1, list_of(row)), (-1, before and list_of(before))):
            if listed:
                self.lists[listed] = self.lists.get(listed, 0) + change
                if not self.lists[listed]:
                    del self.lists[listed]
        if not is_unfinished(row):
            self.last_order[row.kind] = max(row.order, self.last_order.get(row.kind, 0))
        if row.source is not Source.OWN:
            return
        match row.body:
            case GameResult(ending=Ending.NONE, day=day) if day:
                self.days.mark(day, DayMark.BEGUN)
            case GameResult(ending=Ending.WON | Ending.LOST) as game:
                if before is None or is_unfinished(before):
                    self._add_game(row, game)
                self._add_notes(row, game, before)
            case Try() as attempt if before is None:
                self.learning.add_try(row.at, attempt)
                if attempt.day:
                    mark = FiveMark.RIGHT if attempt.answer is Answer.RIGHT else FiveMark.WRONG
                    self.days.mark_five(attempt.day, attempt.place or 0, mark)
            case LessonDone(name):
                self.learning.add_lesson(name)
            case Score(best):
                self.best = max(self.best, best)
            case Balance(journal):
                for category, totals in journal.items():
                    self._add_balance(category, totals)

    def style_of(self, name: str, game: GameResult) -> Style:
        """That of the row, unless an earlier row shows that the daily had been seen."""
        return Style(self.restyled.get(name, game.style))

    def _add_balance(self, category: str, totals: Totals) -> None:
        self.totals.setdefault(category, Totals()).add_balance(totals)
        for ending, games in ((Ending.WON, totals.won), (Ending.LOST, totals.played - totals.won)):
            name = f"{category.partition('/')[0]}/{ending}"
            self.in_balance[name] = self.in_balance.get(name, 0) + games

    def _is_in_balance(self, game: GameResult) -> bool:
        """The balances stand for only so many wins and losses on a level.

        A history can have more, if its journal was damaged or the browser's profile was copied.
        """
        name = f"{game.level}/{game.ending}"
        if not (game.in_balance and (game.is_bare or self.in_balance.get(name))):
            return False
        self.in_balance[name] = max(0, self.in_balance.get(name, 0) - 1)
        return True

    def _add_game(self, row: Row, game: GameResult) -> None:
        won = game.ending is Ending.WON
        style = self._add_daily(game.day, game) if game.day else game.style
        if style is not game.style:
            self.restyled[row.id] = style
        has_time = won and game.level != CONTINUED and style not in (Style.REPEAT, Style.EARLY)

        is_best = game.was_best
        if not self._is_in_balance(game):
            totals = self.totals.setdefault(f"{game.level}/{style}", Totals())
            is_best = won and has_personal_best(game.level, style)
            is_best &= all(game.ms < ms for ms in totals.best_ms)
            totals.add_game(won)
            if has_time:
                totals.add_time(row.at, game.ms)
        if is_best:
            self.bests[row.id] = game.level
            self.best_of[f"{game.level}/{style}"] = row.id

        is_unseen = style is not Style.KNOWN or game.level == DAILY
        is_comparable = is_unseen and style is not Style.HELPED and game.level != CUSTOM
        if has_time and is_comparable and game.ms and not game.is_bare:
            self._sums_of(game).add_win(Wins(row.at, 1, game.ms, game.solved, game.clicks))

        self.latest[row.id] = row.order
        self.unreviewed.append(row.id)
        if len(self.latest) > LATEST_GAMES:
            del self.latest[next(iter(self.latest))]

    def _add_daily(self, day: str, game: GameResult) -> Style:
        """A day's result is the first try to end on or after its date."""
        days = self.days
        if game.style is Style.EARLY:
            days.seen_early = sorted({*days.seen_early, day})
            return Style.EARLY
        if game.style is Style.REPEAT or days.has_result(day):
            return Style.REPEAT
        style = Style.HELPED if day in days.seen_early else game.style
        won = DayMark.HELPED if style is Style.HELPED else DayMark.WON
        days.mark(day, won if game.ending is Ending.WON else DayMark.LOST)
        return style

    def _add_notes(self, row: Row, game: GameResult, before: Row | None) -> None:
        had_findings = before and isinstance(before.body, GameResult) and before.body.findings
        if game.findings and not had_findings:
            self._sums_of(game).add_findings(row.at, game.findings)
        if row.deleted:
            self.bests.pop(row.id, None)
        done = row.id if game.findings or row.deleted else None
        self.unreviewed = [name for name in self.unreviewed if name in self.latest and name != done]

    def _sums_of(self, game: GameResult) -> LevelSums:
        return self.levels.setdefault(game.level, LevelSums())


def is_unfinished(row: Row) -> bool:
    return isinstance(row.body, GameResult) and row.body.ending is Ending.NONE


def list_of(row: Row) -> str | None:
    """The list by which the page finds this row, such as `easy/won`."""
    match row.body:
        case _ if row.deleted or is_unfinished(row):
            return None
        case GameResult() as game if not game.is_bare:
            return f"{game.level}/{game.ending}" if row.source is Source.OWN else None
        case Puzzle():
            return PUZZLES
    return None


def _seal_of(content: str) -> str:
    return f"{VERSION}-{zlib.crc32(content.encode(errors='replace')):08x}"
