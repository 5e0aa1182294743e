"""What every tournament replay holds, and the pieces that their readers share."""

import datetime
from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ...errors import FormatError
from ...messages import say
from ..limits import check_size
from ..text import plain_name, split_rows

Square = tuple[int, int]
Point = tuple[int, int, int]  # a time, and x and y in parts of a cell

CELL_PARTS = 16
_LEAST_POINT_MS = 15
_MOST_POINTS = 40_000

_CODE_PAGES = {"zh": "gbk", "ru": "cp1251"}


class Mode(StrEnum):
    """A way to play in which a guess is not the risk that the numbers make it."""

    KNOWN = "known"  # the player had seen the board
    CHEAT = "cheat"
    FORGIVING = "forgiving"  # the program may move a mine away from a guess


# Metasweeper's numbers for the modes of play, which Viennasweeper shares.
_MODES = {1: Mode.KNOWN, 2: Mode.CHEAT, **dict.fromkeys(range(7, 11), Mode.FORGIVING)}
_CLEARS_ON_AND_ON = range(11, 17)


class Input(Enum):
    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    BOTH_DOWN = auto()
    # The button went down or came up, and the file does not say which.
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()
    # Not the mouse, but what the program then showed in a cell.
    SHOWN_FLAG = auto()
    SHOWN_COVERED = auto()
    SHOWN_OPEN = auto()


# As EVF and RMV number them. 1 is a move of the mouse.
BUTTONS = {
    2: Input.LEFT_DOWN,
    3: Input.LEFT_UP,
    4: Input.RIGHT_DOWN,
    5: Input.RIGHT_UP,
    6: Input.MIDDLE_DOWN,
    7: Input.MIDDLE_UP,
}


class Event(NamedTuple):
    at_ms: int
    kind: Input
    cell: Square | None  # None off the board


class Recording(NamedTuple):
    rows: list[str]
    events: list[Event]
    player: str | bytes  # bytes where the file does not say how they are encoded
    question_marks: bool | None  # None where the file cannot be trusted to say
    won: bool | None  # None where it does not say
    ms: int | None  # the final time that the program showed, if it counts from the first reveal
    cursor: list[Point]
    mode: Mode | None = None
    played_ms: int | None = None  # since 1970


class Window(NamedTuple):
    """The board on the player's screen."""

    width: int
    height: int
    cell_pixels: int
    cursor: list[Point]  # grows as the events are read

    def point_at(self, at_ms: int, x: int, y: int) -> Square | None:
        """Note where the mouse is, and give the cell under it."""
        cursor, side = self.cursor, self.cell_pixels
        if not cursor or (at_ms - cursor[-1][0] >= _LEAST_POINT_MS and len(cursor) < _MOST_POINTS):
            cursor.append((at_ms, x * CELL_PARTS // side, y * CELL_PARTS // side))
        column, row = x // side, y // side
        return (column, row) if 0 <= column < self.width and 0 <= row < self.height else None


class Tape:
    """A file's bytes, read from the front. Numbers have their high byte first."""

    def __init__(self, data: bytes, form: str) -> None:
        self.data = data
        self.form = form
        self.at = 0

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise self.cut_short()
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def until_zero(self) -> bytes:
        end = self.data.find(0, self.at)
        return self.take((len(self.data) if end < 0 else end) + 1 - self.at)[:-1]

    def pairs(self, count: int) -> list[Square]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))

    def window(self, width: int, height: int, cell_pixels: int = 16) -> Window:
        check_size(width, height)
        if not cell_pixels:
            raise self.damaged("header")
        return Window(width, height, cell_pixels, [])

    def rows(self, window: Window, mines: Iterable[Square]) -> list[str]:
        width, height, *_ = window
        cells = ["."] * (width * height)
        for x, y in mines:
            if not (0 <= x < width and 0 <= y < height) or cells[y * width + x] == "*":
                raise self.damaged("mines")
            cells[y * width + x] = "*"
        return split_rows("".join(cells), width)

    def cut_short(self) -> FormatError:
        return FormatError(say("error.replay.cut-short", format=self.form))

    def damaged(self, part: str) -> FormatError:
        return FormatError(say("error.replay.damaged", format=self.form, part=part))

    def unknown_version(self, version: object) -> FormatError:
        return FormatError(say("error.replay.version", format=self.form, version=str(version)))


def mode_numbered(mode: int) -> Mode | None:
    """The modes that move mines during play can be shown: the file has where they ended up."""
    if mode in _CLEARS_ON_AND_ON:
        raise FormatError(say("error.replay.recursive"))
    if mode >= _CLEARS_ON_AND_ON.stop:
        raise FormatError(say("error.replay.mode", mode=str(mode)))
    return _MODES.get(mode)


def time_of(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    """In milliseconds since 1970. The file does not say in which zone, so it is taken for UTC."""
    try:
        days = (datetime.date(year, month, day) - datetime.date(1970, 1, 1)).days
    except ValueError:
        return None
    return max(0, 1000 * (((24 * days + hour) * 60 + minute) * 60 + second))


def name_from(name: str | bytes, language: str) -> str:
    """Older programs wrote in their computer's code page, which is taken to be the reader's."""
    if isinstance(name, bytes):
        name = name.decode(_CODE_PAGES.get(language[:2], "cp1252"), "replace")
    return plain_name(name)
