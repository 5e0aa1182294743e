"""Where the mines are, and the figures that follow from that alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from ..errors import FormatError, MoveError, words_of
from ..formats import layouts, pictures
from ..formats.limits import as_whole
from ..messages import say
from .grid import Bits, Cell, Grid, checked_rows, grid_of

MINE = "*"
SAFE = "."


@dataclass(frozen=True, repr=False)
class Layout:
    """Rows of "*" (mine) and "." (safe), and the safe cell to start from, if one is known."""

    rows: tuple[str, ...]
    start: Cell | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", checked_rows(self.rows, MINE + SAFE))
        if self.mines == self.width * self.height:
            raise FormatError(say("error.layout.all-mines"))
        if self.start is not None:
            try:
                x, y = self.start
            except (TypeError, ValueError):
                raise FormatError(
                    f"The start must be a cell, (x, y), not {self.start!r}."
                ) from None
            try:
                object.__setattr__(self, "start", (as_whole(x), as_whole(y)))
                start = grid_of(self.width, self.height).bit(x, y)
            except MoveError as error:
                raise FormatError(say("error.layout.bad-start"), *words_of(error)) from None
            if start & self._field.mines:
                raise FormatError(say("error.layout.mined-start", x=self.start[0], y=self.start[1]))

    @classmethod
    def from_rows(cls, rows: Iterable[str], start: Cell | None = None) -> Self:
        return cls(rows, start)  # type: ignore[arg-type]  # __post_init__ makes the tuple

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read MBF (binary or hex), a Tatham game ID, a text grid or a board's link."""
        return cls.from_rows(*layouts.read(data))

    def to_bytes(self, format: str = "grid") -> bytes:
        """A file in the format "grid", "id" or "mbf". MBF has no place for the start."""
        return layouts.write(format, self.rows, self.start)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def mines(self) -> int:
        return self._field.mines.bit_count()

    @property
    def openings(self) -> int:
        """Groups of blank cells."""
        return len(self._field.openings)

    @property
    def islands(self) -> int:
        """Groups of numbers that touch no blank cell."""
        return sum(1 for _ in self._field.grid.groups(self._field.inland))

    @property
    def bbbv(self) -> int:
        """3BV: the fewest reveals that clear the board."""
        return self._field.bbbv_within(self._field.safe)

    @cached_property
    def _field(self) -> "Minefield":
        grid = grid_of(self.width, self.height)
        return Minefield(grid, grid.find(self.rows, MINE))

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        start = f", start={self.start}" if self.start else ""
        return f"Layout.from_rows({list(self.rows)}{start})"

    def _repr_svg_(self) -> str:
        field = self._field
        rows = field.grid.draw(MINE, (field.safe, field.numbers))
        return pictures.svg(rows, f"A layout of {self.mines} mines", target=self.start)


class Minefield:
    """A layout as sets of cells, which is the form that play works on."""

    def __init__(self, grid: Grid, mines: Bits) -> None:
        self.grid = grid
        self.mines = mines
        self.safe = grid.everything & ~mines
        self.blanks = grid.everything & ~grid.spread(mines)

    @staticmethod
    def of(layout: Layout) -> "Minefield":
        return layout._field

    def layout(self, start: Cell | None) -> Layout:
        return Layout(self.grid.draw(SAFE, (self.mines, MINE)), start)

    @cached_property
    def numbers(self) -> str:
        return self.grid.neighbour_counts(self.mines)

    @cached_property
    def openings(self) -> list[Bits]:
        return list(self.grid.groups(self.blanks))

    @property
    def inland(self) -> Bits:
        """The numbers that no opening reveals."""
        return self.safe & ~self.grid.spread(self.blanks)

    def bbbv_within(self, revealed: Bits) -> int:
        """How much of the 3BV is solved once these cells are revealed."""
        opened = sum(not opening & ~revealed for opening in self.openings)
        return opened + (self.inland & revealed).bit_count()
