"""What the player sees. The solver and the hints get this, and never the mines."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from ..errors import FormatError, MoveError
from ..formats import mine, pictures
from ..formats.limits import as_whole, is_whole
from ..messages import say
from .grid import Cell, Grid, Index, checked_rows, grid_of

COVERED = "#"
FLAG = "F"
NUMBERS = "012345678"


@dataclass(frozen=True, repr=False)
class Position:
    """Rows of "#" (covered), "F" (flagged, perhaps wrongly) and digits, and the total of mines."""

    rows: tuple[str, ...]
    mines: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", checked_rows(self.rows, COVERED + FLAG + NUMBERS))
        object.__setattr__(self, "mines", as_whole(self.mines))
        cells = self.width * self.height
        if not (is_whole(self.mines) and 0 <= self.mines <= cells):
            raise FormatError(say("error.position.mines", most=cells, value=repr(self.mines)))

    @classmethod
    def from_rows(cls, rows: Iterable[str], mines: int) -> Self:
        return cls(rows, mines)  # type: ignore[arg-type]  # __post_init__ makes the tuple

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read a `.mine` file or a position's link."""
        return cls.from_rows(*mine.read(data))

    def to_bytes(self) -> bytes:
        """A `.mine` file."""
        return mine.write(self.rows, self.mines).encode()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def covered(self) -> frozenset[Cell]:
        """The cells that are not revealed, with the flagged ones."""
        rows = enumerate(self.rows)
        return frozenset((x, y) for y, row in rows for x, it in enumerate(row) if it not in NUMBERS)

    def neighbours(self, x: int, y: int) -> tuple[Cell, ...]:
        """The cells that touch this one, in row order."""
        grid = grid_of(self.width, self.height)
        return _neighbours(grid, grid.index_of(x, y))

    def __getitem__(self, cell: Cell) -> str:
        """The symbol at `[x, y]`."""
        if not (isinstance(cell, tuple) and len(cell) == 2):
            raise MoveError(f"Give a cell, as in position[x, y], not {cell!r}.")
        grid_of(self.width, self.height).bit(*cell)  # refuses one that is off the board
        return self.rows[cell[1]][cell[0]]

    __iter__ = None  # or Python would try to loop by asking for position[0]

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"Position.from_rows({list(self.rows)}, mines={self.mines})"

    def _repr_svg_(self) -> str:
        return pictures.svg(self.rows, f"A position with {self.mines} mines")


@lru_cache(maxsize=1024)  # a bot asks for the same cells on every turn
def _neighbours(grid: Grid, index: Index) -> tuple[Cell, ...]:
    return tuple(grid.cells(grid.spread(1 << index) ^ 1 << index))


def is_cleared(position: Position) -> bool:
    """Whether only mines are left covered."""
    return sum(row.count(COVERED) + row.count(FLAG) for row in position.rows) == position.mines
