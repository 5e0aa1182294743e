"""The cells at one moment of a game, and what a reveal, a flag or a chord does to them."""

from typing import NamedTuple, Self

from ..core.grid import Bits, Grid
from ..core.layout import MINE, Minefield
from ..core.position import COVERED, FLAG, NUMBERS, Position

# What a lost game shows, besides its mines and the symbols of a position.
FLAGGED_MINE = "M"
WRONG_FLAG = "X"
EXPLODED = "!"


class Board(NamedTuple):
    """Never changed: a move gives a new board, so undo and replay just keep the old ones."""

    grid: Grid
    field: Minefield | None = None  # None until the mines are laid
    revealed: Bits = 0
    flagged: Bits = 0
    exploded: Bits = 0

    @classmethod
    def showing(cls, position: Position, field: Minefield) -> Self:
        revealed, flagged = field.grid.find_each(position.rows, (NUMBERS, FLAG))
        return cls(field.grid, field, revealed & field.safe, flagged)

    @property
    def closed(self) -> Bits:
        """The cells that a reveal can reach: covered, and not flagged."""
        return self.grid.everything & ~self.revealed & ~self.flagged

    @property
    def cleared(self) -> bool:
        return self.field is not None and self.revealed == self.field.safe and not self.exploded

    def chord_targets(self, cell: Bits) -> Bits:
        """The neighbours of a number that has exactly its count of flags; else nothing."""
        if self.field is None or not cell & self.revealed:
            return 0
        around = self.grid.spread(cell)
        satisfied = (around & self.flagged).bit_count() == (around & self.field.mines).bit_count()
        return around & self.closed if satisfied else 0

    def reveal(self, cells: Bits) -> Self:
        """Reveal closed cells, and every opening that they start."""
        assert self.field is not None, "the mines are laid before the first reveal"
        opened = self.grid.flood(cells & self.field.safe, self.field.blanks, self.closed)
        board = self._replace(revealed=self.revealed | opened, exploded=cells & self.field.mines)
        return board._replace(flagged=self.field.mines) if board.cleared else board

    def toggle_flag(self, cell: Bits) -> Self:
        return self._replace(flagged=self.flagged ^ cell)

    def seen_rows(self) -> tuple[str, ...]:
        """The rows of the position: no more than the player knows."""
        return self._draw()

    def shown_rows(self) -> tuple[str, ...]:
        """The rows to display, which after a loss give away the mines and the wrong flags."""
        if self.field is None or not self.exploded:
            return self._draw()
        mines = self.field.mines
        return self._draw(
            (mines, MINE),
            (mines & self.flagged, FLAGGED_MINE),
            (self.flagged & ~mines, WRONG_FLAG),
            (self.exploded, EXPLODED),
        )

    def _draw(self, *layers: tuple[Bits, str]) -> tuple[str, ...]:
        numbers = self.field.numbers if self.field else ""
        return self.grid.draw(COVERED, (self.revealed, numbers), (self.flagged, FLAG), *layers)
