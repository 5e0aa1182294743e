"""The geometry of a board, with sets of cells held as integers.

Cell (x, y) is bit `y * stride + x`, where `stride` is one more than the width. The spare column
is always empty, so a shift by one moves a whole set sideways without wrapping to the next row.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ..errors import FormatError, MoveError
from ..formats.limits import as_whole, check_size, is_whole
from ..messages import say

Cell = tuple[int, int]
Bits = int
Index = int  # a cell, as the number of its bit

ANYWHERE: Bits = -1  # has every bit set, so as a mask it leaves out no cell of any board


class Grid:
    """A rectangle of cells. Get one from `grid_of`."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.everything: Bits = int(("0" + "1" * width) * height, 2)
        # What to add to an index to reach each of its neighbours.
        self.around = tuple(
            dy * self.stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
        )

    def bit(self, x: int, y: int) -> Bits:
        """The set that holds just this cell."""
        if not (type(x) is type(y) is int):
            x, y = as_whole(x), as_whole(y)
        whole = is_whole(x) and is_whole(y)
        if not (whole and 0 <= x < self.width and 0 <= y < self.height):
            bounds = {"right": self.width - 1, "bottom": self.height - 1}
            off = say("error.off-board", x=repr(x), y=repr(y), **bounds)
            raise MoveError(off) if whole else MoveError(off, say("error.not-whole"))
        return 1 << (y * self.stride + x)

    def index_of(self, x: int, y: int) -> Index:
        return self.bit(x, y).bit_length() - 1

    def bits(self, cells: Iterable[Cell]) -> Bits:
        found = 0
        for x, y in cells:
            found |= self.bit(x, y)
        return found

    def cells(self, bits: Bits) -> Iterator[Cell]:
        """The cells of a set, in row order."""
        return map(self.cell_at, self.indexes(bits))

    def cell_at(self, index: Index) -> Cell:
        return index % self.stride, index // self.stride

    def squared_distance(self, first: Index, second: Index) -> int:
        (x, y), (other_x, other_y) = self.cell_at(first), self.cell_at(second)
        return (x - other_x) ** 2 + (y - other_y) ** 2

    @staticmethod
    def indexes(bits: Bits) -> Iterator[Index]:
        """The indexes of a set, in row order."""
        digits = f"{bits:b}"[::-1]
        index = -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield index

    @staticmethod
    def bits_at(indexes: Iterable[Index]) -> Bits:
        found = 0
        for index in indexes:
            found |= 1 << index
        return found

    def spread(self, bits: Bits) -> Bits:
        """These cells and all their neighbours."""
        row = bits | bits << 1 | bits >> 1
        return (row | row << self.stride | row >> self.stride) & self.everything

    def flood(self, start: Bits, through: Bits, within: Bits) -> Bits:
        """All that `start` reaches inside `within`, when only cells of `through` pass it on."""
        reached = edge = start
        while edge := self.spread(edge & through) & within & ~reached:
            reached |= edge
        return reached

    def groups(self, bits: Bits) -> Iterator[Bits]:
        """Split a set into its groups, connected in any of eight directions."""
        while bits:
            group = self.flood(bits & -bits, bits, bits)
            yield group
            bits ^= group

    def find(self, rows: Sequence[str], symbols: str) -> Bits:
        """The cells at which `rows` holds one of `symbols`."""
        return self.find_each(rows, [symbols])[0]

    @staticmethod
    def find_each(rows: Sequence[str], kinds: Iterable[str]) -> list[Bits]:
        backwards = "\n".join(rows).encode()[::-1]
        return [int(backwards.translate(_picker(symbols)), 2) for symbols in kinds]

    def draw(self, background: str, *layers: tuple[Bits, str]) -> tuple[str, ...]:
        """Rows of `background`, with each layer's symbol on that layer's cells.

        In place of one symbol, a layer may have a whole picture: its rows, each with a newline.
        """
        size = self.stride * self.height
        picture = _bytes_as_int(background * size)
        for bits, symbols in layers:
            if bits:
                mask = self._widen(bits) * 0xFF
                picture = picture & ~mask | _bytes_as_int(symbols.ljust(size, symbols[0])) & mask
        text = picture.to_bytes(size, "little").decode()
        return tuple(text[at : at + self.width] for at in range(0, size, self.stride))

    def neighbour_counts(self, bits: Bits) -> str:
        """A picture for `draw`: at each cell, the digit that counts its neighbours in the set."""
        size = self.stride * self.height
        cells = self._widen(bits)
        row = cells + (cells << 8) + (cells >> 8)
        counts = row + (row << 8 * self.stride) + (row >> 8 * self.stride) - cells
        digits = counts + _bytes_as_int("0" * size)
        return digits.to_bytes(size + self.stride + 1, "little")[:size].decode()

    @staticmethod
    def _widen(bits: Bits) -> int:
        """The same set with a byte for each cell, which leaves room to add or to hold a symbol."""
        return int.from_bytes(f"{bits:b}".encode().translate(_DIGIT_VALUES), "big")


_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def _bytes_as_int(text: str) -> int:
    return int.from_bytes(text.encode(), "little")


@lru_cache(maxsize=32)
def _picker(symbols: str) -> bytes:
    return bytes(ord("1" if chr(code) in symbols else "0") for code in range(256))


@lru_cache(maxsize=32)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def checked_rows(rows: Iterable[str], symbols: str) -> tuple[str, ...]:
    """`rows` as a tuple, if they make a rectangle of `symbols`."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise FormatError("Give the rows as a list of strings, one for each row.")
    rows = tuple(rows)
    if not all(isinstance(row, str) for row in rows):
        raise FormatError("Each row must be a string.")
    rows = tuple(map(str, rows))
    check_size(len(rows[0]) if rows else 0, len(rows))
    strays = "".join(rows).encode(errors="replace").translate(None, symbols.encode())
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise FormatError(f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}.")
        if strays and (stray := row.strip(symbols)):
            raise FormatError(f"Row {number} has {stray[0]!r}; a cell must be one of {symbols}")
    return rows
