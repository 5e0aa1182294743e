"""A board or a replay as a URL fragment: `#board=1.DATA`, where 1 is the version.

DATA is a game ID or a record, compressed by zlib, in URL-safe base64. It holds the layout itself,
so a link outlives any change to the dealer, and zlib's checksum gives away one that was cut short.
A daily board goes by its date: `#daily=1.2031-12-24`.
"""

import base64
import re
import zlib

from ..core.layout import Layout
from ..errors import FormatError
from ..formats import game_id
from ..formats.limits import MAX_DOCUMENT_CHARS
from ..formats.text import as_address
from ..messages import say
from ..rules import sources
from ..rules.course import Course
from ..rules.record import Origin, Setup

VERSION = 1
MAX_LINK_CHARS = 150_000
_MOST_LINKS = 4  # that are compared

_LINK = re.compile(r"#(board|replay|daily)=(?:(\d{1,4})\.)?([A-Za-z0-9_-]*)")


def board_link(layout: Layout) -> str:
    return _link("board", game_id.write(layout.rows, layout.start))


def replay_link(course: Course) -> str:
    return _link("replay", course.dumps())


def daily_link(day: str) -> str:
    return f"#daily={VERSION}.{day}"


def read(text: str) -> Setup | Course:
    """The board or the finished game in an address."""
    found = [link.groups() for link in _LINK.finditer(as_address(text)) if link[2]]
    if not found:
        raise FormatError(say("error.link.damaged"))
    # A chat program may give one link twice, as its words and its address.
    contents = {
        (kind, _content(kind, version, data)) for kind, version, data in found[:_MOST_LINKS]
    }
    if len(contents) > 1:
        raise FormatError(say("error.file.several"))
    [(kind, content)] = contents
    if kind == "board":
        return Setup(Origin.SHARED, layout=Layout.from_rows(*game_id.read(content)))
    if kind == "daily":
        return sources.daily(content)
    course = Course.loads(content)
    if not course.over:
        raise FormatError(say("error.link.unfinished"))
    return course


def _link(kind: str, text: str) -> str:
    _check_length(data := pack(text))
    return f"#{kind}={VERSION}.{data}"


def _content(kind: str, version: str, data: str) -> str:
    if int(version) > VERSION:
        raise FormatError(say("error.link.newer"))
    _check_length(data)
    return data[: len("YYYY-MM-DD")] if kind == "daily" else unpack(data)


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(data: str) -> str:
    """Any words that follow the link are left over once zlib has found its end."""
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode((data[:-1] if len(data) % 4 == 1 else data) + "==")
        text = inflater.decompress(packed, MAX_DOCUMENT_CHARS + 1).decode()
    except (ValueError, zlib.error):
        raise FormatError(say("error.link.damaged")) from None
    if len(text) > MAX_DOCUMENT_CHARS:
        raise FormatError(say("error.link.unpacks", limit=MAX_DOCUMENT_CHARS))
    if not inflater.eof:
        raise FormatError(say("error.link.cut-short"))
    return text


def _check_length(data: str) -> None:
    if len(data) > MAX_LINK_CHARS:
        raise FormatError(say("error.link.too-long", limit=MAX_LINK_CHARS))
