"""The games seen last, so that a request can name its game and need not bring it.

This is only a cache. A revision is a checksum of the whole transcript, and a page that names one
which is not here is asked to send the transcript. So a worker can die with nothing lost.
"""

import zlib
from typing import NamedTuple, Self

from ..errors import FormatError, MinesweeperError, MoveError
from ..formats import fragments
from ..messages import say
from ..rules import transcript
from ..rules.game_state import GameState
from ..rules.record import Setup

_CAPACITY = 6


class UnknownGameError(MinesweeperError):
    """The request has to come again, with the transcript."""


class GameRef(NamedTuple):
    revision: str
    transcript: str | None


class Addition(NamedTuple):
    """Lines for the end of a transcript, and the revision that it then has."""

    lines: str
    revision: str


class CachedGame:
    """A game, and how much of it the page has been given."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self._setup: Setup | None = None
        self._moves = self._length = self._checksum = 0

    @classmethod
    def named_by(cls, ref: GameRef) -> "CachedGame":
        cached = _games.get(ref.revision)
        # A request that failed halfway may have left the game ahead of its revision.
        if (
            cached
            and cached._setup is cached.state.setup
            and cached._moves == len(cached.state.moves)
        ):
            cached._advance("")
            return cached
        if ref.transcript is None:
            raise UnknownGameError("The game is not known by this revision.")
        return cls.reading(ref.transcript)

    @classmethod
    def reading(cls, text: str) -> Self:
        cached = cls(transcript.read(text))
        cached._advance(text)
        return cached

    def addition(self) -> Addition:
        """What has happened since the page's revision."""
        setup = None if self.state.setup is self._setup else self.state.setup
        lines = transcript.lines_for(setup, self.state.moves[self._moves :])
        return Addition(lines, self._advance(lines))

    def _advance(self, lines: str) -> str:
        _games.pop(self._revision, None)
        self._setup, self._moves = self.state.setup, len(self.state.moves)
        self._length += len(lines)
        self._checksum = zlib.crc32(lines.encode(errors="replace"), self._checksum)
        _games[self._revision] = self
        if len(_games) > _CAPACITY:
            del _games[next(iter(_games))]
        return self._revision

    @property
    def _revision(self) -> str:
        return f"{self._length}-{self._checksum:08x}"


_games: dict[str, CachedGame] = {}


def finished_game(ref: GameRef) -> GameState:
    state = CachedGame.named_by(ref).state
    if not state.is_closed:
        raise MoveError(say("error.not-ended"))
    return state


def unpacked(record: str | None) -> GameState:
    """A game of the history."""
    if not record:
        raise FormatError(say("error.moves-not-kept"))
    return GameState.loads(fragments.unpack(record))
