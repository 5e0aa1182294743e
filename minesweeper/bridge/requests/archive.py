"""Many replays from other programs, as rows of a ledger that is kept under their player's name."""

import hashlib
from typing import NamedTuple

from ...errors import FormatError
from ...exchange.readers import read_anything
from ...ledger.games import copy_of
from ...ledger.merging import Copy
from ...messages import say
from ...rules.game_state import GameState
from ...rules.record import Identity
from .. import findings
from ..entries import Batch, Entry, copy_in, entry_of
from ..findings import Search
from ..game_cache import Addition, CachedGame, GameRef, finished_game

__all__ = ["read", "review"]


class Archived(NamedTuple):
    player: str
    id: str  # the same for every file of this game
    game: Addition


class ArchiveReviewed(NamedTuple):
    next: Search | None
    entries: list[Entry]


def read(data: bytes, language: str, modified_ms: int) -> Archived:
    state = game_in(data, language, modified_ms)
    assert state.setup.identity is not None
    return Archived(state.setup.player or "", state.setup.identity.id, CachedGame(state).addition())


def review(game: GameRef, search: Search | None) -> ArchiveReviewed:
    """One slice of the coach's work, and after the last the game's rows."""
    found = advance(finished_game(game), search)
    if isinstance(found, list):
        return ArchiveReviewed(None, list(map(entry_of, found)))
    return ArchiveReviewed(found, [])


def game_in(data: bytes, language: str, modified_ms: int) -> GameState:
    """The time at which its file was changed stands in where the file has no date."""
    state = read_anything(data, language)
    if not (isinstance(state, GameState) and state.setup.player is not None):
        raise FormatError(say("error.archive.other"))
    if not state.over:
        raise FormatError(say("replay.stops"))
    assert state.setup.layout is not None
    # Programs that convert a replay round its times, and may leave out what did nothing.
    course = dict.fromkeys((board.revealed, board.flagged) for board in state.boards)
    digest = hashlib.sha256(f"{state.setup.layout} {state.elapsed_ms // 1000}".encode())
    for revealed, flagged in course:
        digest.update(f"{revealed:x} {flagged:x} ".encode())
    identity = Identity(digest.hexdigest()[:24], state.played_ms or modified_ms)
    state.setup = state.setup._replace(identity=identity)
    return state


def advance(state: GameState, search: Search | None) -> Search | list[Copy]:
    if state.setup.identity is None:
        raise FormatError(say("error.archive.other"))
    at = state.setup.identity.date
    found = findings.advance(state, search, at)
    if not isinstance(found, Batch):
        return found
    copies = [copy_of(state, at), *map(copy_in, found.entries)]
    return [copy._replace(row=copy.row._replace(order=at)) for copy in copies]
