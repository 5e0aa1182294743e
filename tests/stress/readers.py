"""Every parser, as a function of bytes that may raise nothing but the documented errors."""

import base64
import contextlib
import json
import zlib
from functools import partial

from minesweeper import FormatError, Game, Layout, Position
from minesweeper.bridge import handle
from minesweeper.bridge.game_view import view_of
from minesweeper.bridge.requests import archive, history
from minesweeper.exchange import links
from minesweeper.exchange.readers import read_anything
from minesweeper.exchange.tournament import state_of
from minesweeper.formats import fragments
from minesweeper.formats.replays import avf, evf, mvf, rawvf, rmv
from minesweeper.ledger import backup, legacy
from minesweeper.ledger.rows import Row
from minesweeper.ledger.summary import Summary
from minesweeper.rules import transcript
from minesweeper.rules.game_state import GameState
from support.games import CORNERS, FIXTURES
from support.replays import FORMS, early_mvf, events_of, replay_of
from support.tour import MASKED_ID, tour


def _text(data):
    return data.decode(errors="replace")


def _record(data):
    game = Game.loads(_text(data))
    assert str(Game.loads(game.dumps())) == str(game)


def _link_content(data):
    """Past the checksum, which would stop nearly every mutation."""
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode()
    links.read(f"#{'replay' if data.startswith(b'{') else 'board'}=1.{packed}")


def _position_link(data):
    position = links.read(fragments.write("position", _text(data)))
    assert links.read(links.position_link(position)) == position


def _replay(reader, data):
    """Past the check of its kind. Whatever opens can be saved and loaded as a record."""
    state = state_of(reader.read(data), "zh")
    again = GameState.loads(state.dumps())
    assert (again.position, again.elapsed_ms) == (state.position, state.elapsed_ms)


def _replays(form):
    game = Game.from_layout(Layout.from_rows(CORNERS))
    game.flag(0, 0)
    game.reveal(2, 0, 10)
    game.chord(1, 1, 700)
    game.reveal(4, 3, 1500)
    early = early_mvf([*(f"{row}..." for row in CORNERS), *["." * 8] * 4], events_of(game)[3:])
    others = [replay_of(game, name, "王小明".encode("gbk")) for name in FORMS if form in name]
    return [*others, *[early] * (form in "mvf")]


def _race(data):
    """Whatever opens can be played and shown."""
    view_of(
        GameState(
            links.read(
                fragments.write("race", _text(data)[:9000].encode(errors="replace").decode())
            )
        )
    )


def _archived(data):
    """A replay that an archive takes gives rows that can be folded."""
    state, found = archive.game_in(data, "en", 1), None
    while not isinstance(found := archive.advance(state, found), list):
        pass
    _folded(copy.row for copy in found)


def _race_of_a_win():
    game = Game.from_layout(Layout.from_rows(["*.", ".."]))
    for at_ms, cell in enumerate([(1, 1), (1, 0), (0, 1)]):
        game.reveal(*cell, at_ms=500 * at_ms)
    return fragments.read(links.race_link(GameState.loads(game.dumps())))[1].encode()


def _folded(rows):
    """Whatever opens can be stored, read again, folded and shown."""
    summary = Summary()
    for row in sorted(rows, key=lambda row: row.order):
        assert Row.loads(row.dumps()).dumps() == row.dumps()
        summary.add(row)
    history.statistics(summary.dumps(), "2031-12-24")
    history.insights(summary.dumps(), None)


def _backup(data):
    _folded(copy.row for copy in backup.read(_text(data)))


def _released(name, data):
    _folded(legacy.read_store(name, _text(data)))


def _request(data):
    try:
        json.loads(handle(_text(data)))
    except FormatError as error:
        raise AssertionError("the bridge must reply, not raise") from error


def _requests():
    sent = []
    tour(lambda request: sent.append(request) or handle(request))
    by_kind = {json.loads(request)["op"]: request for request in sent}
    return [request.encode() for request in by_kind.values()]


def _fixtures(*names):
    return [(FIXTURES / "v1" / name).read_bytes() for name in names]


def _samples(pattern):
    return [path.read_bytes() for path in sorted(FIXTURES.glob(f"*/{pattern}.json"))]


def _transcripts():
    record = Game(seed=1).dumps().encode()
    return [record + b'\n[0,"flag",[0,0]]\n' + (FIXTURES / "v2" / "record.json").read_bytes()]


_LAYOUTS = [MASKED_ID.encode(), b"start 1,0\n*..\n..*", b"\4\3\0\1\2\2", b"04 03 00 01 02 02"]
_METASWEEPER = b"# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n"
_METASWEEPER += b"[real]\n*10\n110\n[view]\nU10\nU10"
_LAYOUTS += [b"*10\n110", b"https://example.org/?b=43&m=g0o", _METASWEEPER]

# Each reader, and a function that gives good input to start from.
READERS = {
    "layout": (Layout.from_bytes, lambda: _LAYOUTS),
    "position": (
        Position.from_bytes,
        lambda: [b"3x3x2\n01H\n12F\nHHH", "2×1×1\n1H".encode("utf-16"), _METASWEEPER],
    ),
    "record": (_record, lambda: [*_fixtures("record.json"), Game(seed=1).dumps().encode()]),
    "transcript": (lambda data: transcript.read(_text(data)), _transcripts),
    "link": (
        lambda data: links.read(_text(data)),
        lambda: _fixtures("board-link.txt", "replay-link.txt"),
    ),
    "link-content": (_link_content, lambda: [MASKED_ID.encode(), *_fixtures("record.json")]),
    "race": (_race, lambda: [_race_of_a_win()]),
    "position-link": (_position_link, lambda: [b"3x3x2\n01H\n12F\nHHH"]),
    **{
        form: (partial(_replay, reader), partial(_replays, form))
        for form, reader in {"avf": avf, "evf": evf, "rmv": rmv, "mvf": mvf, "rawvf": rawvf}.items()
    },
    "any-file": (read_anything, lambda: [*_replays(""), *_LAYOUTS, *_fixtures("record.json")]),
    "archive": (_archived, partial(_replays, "")),
    "backup": (_backup, partial(_samples, "backup*")),
    **{
        name: (partial(_released, name), partial(_samples, name))
        for name in ("statistics", "learning", "dailies")
    },
    "request": (_request, _requests),
}


def read(name, data):
    with contextlib.suppress(FormatError):
        READERS[name][0](data)
