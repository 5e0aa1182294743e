"""A link's fragment: `#board=1.DATA`, where 1 is the version.

DATA is text, compressed by zlib, in URL-safe base64, and zlib's checksum gives away one that was
cut short. A daily board and a day's five puzzles go by their date: `#daily=1.2031-12-24`.
"""

import base64
import re
import zlib
from contextlib import suppress

from ..errors import FormatError
from ..messages import say
from .limits import MAX_DOCUMENT_CHARS
from .text import as_address

VERSION = 1
MAX_LINK_CHARS = 150_000
_MOST_LINKS = 4  # only so many links in one text are compared
_DATED = ("daily", "five")

_LINK = re.compile(r"#(board|replay|race|daily|five|position)=(?:(\d{1,4})\.)?([A-Za-z0-9_-]*)")


def is_in(text: str) -> bool:
    return bool(_LINK.search(as_address(text)))


def write(kind: str, text: str) -> str:
    data = text if kind in _DATED else pack(text)
    if data.endswith(("-", "_")):
        data += "A"  # or mail programs would leave that end out; `unpack` ignores it
    _check_length(data)
    return f"#{kind}={VERSION}.{data}"


def read(text: str) -> tuple[str, str]:
    """The kind of the link in this text, and what it holds."""
    found = [link.groups() for link in _LINK.finditer(as_address(text)) if link[2]]
    if not found:
        raise FormatError(say("error.link.damaged"))
    # A chat program may give one link twice, as its words and its address.
    contents = {
        (kind, _content(kind, version, data)) for kind, version, data in found[:_MOST_LINKS]
    }
    if len(contents) > 1:
        raise FormatError(say("error.file.several"))
    return contents.pop()


def _content(kind: str, version: str, data: str) -> str:
    if int(version) > VERSION:
        raise FormatError(say("error.link.newer"))
    _check_length(data)
    if kind in _DATED:
        return data[: len("YYYY-MM-DD")]
    # Earlier releases wrote links that end in these. The checksum tells which were left out.
    for lost_end in ("", "-", "_", "--", "-_", "_-", "__"):
        with suppress(FormatError):
            return unpack(data + lost_end)
    return unpack(data)


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(data: str) -> str:
    """Words that follow the link do no harm, since zlib stops at the end of its stream."""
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
