"""What the page has stored of the player, read for one request."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from ..errors import FormatError, words_of
from ..history.dailies import Dailies
from ..history.learning import Learning, OwnPuzzle, Showing
from ..history.statistics import Statistics
from ..messages import Words
from ..rules import scoring
from ..solver.proofs import Technique

T = TypeVar("T")
StoreName = Literal["best", "statistics", "learning", "dailies"]


class Stores(NamedTuple):
    best: str | None
    statistics: str | None
    learning: str | None
    dailies: str | None


class Answer(NamedTuple):
    technique: Technique
    showing: Showing


class Learnt(NamedTuple):
    """What a lesson, a puzzle or a finished game adds to the player's learning."""

    lesson: str | None
    answers: list[Answer]
    puzzles: list[OwnPuzzle]
    spent: OwnPuzzle | None  # it has been answered, and leaves the queue


class Unreadable(NamedTuple):
    store: StoreName
    cause: Words


class Ledger:
    """A store that cannot be read is listed in `unreadable`, and treated as empty."""

    def __init__(self, stores: Stores) -> None:
        self.unreadable: list[Unreadable] = []
        self.best = self._load("best", scoring.load_best, stores.best)
        self.statistics = self._load("statistics", Statistics.loads, stores.statistics)
        self.learning = self._load("learning", Learning.loads, stores.learning)
        self.dailies = self._load("dailies", Dailies.loads, stores.dailies)

    def _load(self, store: StoreName, load: Callable[[str | None], T], text: str | None) -> T:
        try:
            return load(text)
        except FormatError as error:
            self.unreadable.append(Unreadable(store, words_of(error)))
            return load(None)

    def stores(self) -> Stores:
        return Stores(
            scoring.dump_best(self.best),
            self.statistics.dumps(),
            self.learning.dumps() if self.learning else None,
            self.dailies.dumps() if self.dailies else None,
        )
