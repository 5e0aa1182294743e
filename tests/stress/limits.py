"""Input just past each stated limit, and at ten times that, under a cap on memory. Not Windows."""

import base64
import json
import resource
import time
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from minesweeper import FormatError, Game, Layout, Position, Settings, SettingsError
from minesweeper.bridge.requests.backup import check
from minesweeper.formats import limits
from minesweeper.formats.fragments import MAX_LINK_CHARS
from minesweeper.ledger import backup
from minesweeper.rules.record import MAX_MOVES
from support.replays import replay_of

MOST_MB = 1000
MOST_SECONDS = 5


def _link(size):
    return b"#replay=1." + base64.urlsafe_b64encode(zlib.compress(b"{".ljust(size)))


def _begun():
    game = Game.from_layout(Layout.from_rows(["*.*", "...", "..."]))
    game.reveal(1, 2)
    return game


def _record_of(moves):
    record = json.loads(_begun().dumps())
    return json.dumps(record | {"moves": record["moves"] + [[0, "reveal", [1, 2]]] * (moves - 1)})


def _replay_of(size):
    game = _begun()
    game.reveal(0, 0)
    return replay_of(game, "avf").ljust(size, b"\1")


# Each limit, and a function from a size to the reading of input that large.
LIMITS = {
    "A side of a board": (limits.MAX_SIDE, lambda n: partial(Settings, n, 9, 10)),
    "A side in a file": (100, lambda n: partial(Position.from_bytes, b"%dx1x1\n" % n + b"H" * n)),
    "A board file": (limits.MAX_FILE_BYTES, lambda n: partial(Layout.from_bytes, b"." * n)),
    "Its lines": (25_000, lambda n: partial(Layout.from_bytes, b"0\n" * n)),
    "A replay": (limits.MAX_REPLAY_BYTES, lambda n: partial(Game.from_bytes, _replay_of(n))),
    "A link": (MAX_LINK_CHARS, lambda n: partial(Game.from_bytes, b"#replay=1." + b"A" * n)),
    "A link, unpacked": (limits.MAX_DOCUMENT_CHARS, lambda n: partial(Game.from_bytes, _link(n))),
    "A record": (limits.MAX_DOCUMENT_CHARS, lambda n: partial(Game.loads, "{".ljust(n))),
    "Its moves": (MAX_MOVES, lambda n: partial(Game.loads, _record_of(n))),
    "A backup": (limits.MAX_BACKUP_BYTES, lambda n: partial(check, b"{", n)),
    "An old backup": (limits.MAX_BACKUP_PART_CHARS, lambda n: partial(backup.read, "{".ljust(n))),
}


def refusal(name, times):
    """The seconds that it took, and its words."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MB * 2**20,) * 2)
    limit, reading_of = LIMITS[name]
    read, began = reading_of(limit * times + 1), time.perf_counter()
    try:
        read()
    except (FormatError, SettingsError) as error:
        return time.perf_counter() - began, str(error)
    raise AssertionError(f"{name} was not refused")


def main():
    for name in LIMITS:
        with ProcessPoolExecutor(1) as process:
            (just, words), (far, _) = process.map(partial(refusal, name), (1, 10))
        print(f"{name:<20}{just * 1000:6.0f} ms{far * 1000:6.0f} ms at ten times  {words}")
        assert max(just, far) < MOST_SECONDS
        assert f"{LIMITS[name][0]:,}".removesuffix(",000,000") in words


if __name__ == "__main__":
    main()
