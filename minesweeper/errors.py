"""The errors that bad input raises. Each message names the cause, in words fit for a player."""


class MinesweeperError(ValueError):
    """The base of every error that this package raises on purpose."""


class SettingsError(MinesweeperError):
    """A size, mine count, level or seed is outside what can be dealt."""


class MoveError(MinesweeperError):
    """A cell is off the board, or a move has a time or comes at a moment that makes no sense."""


class FormatError(MinesweeperError):
    """Rows, a file, a link or a record cannot be read."""


class DealingError(MinesweeperError):
    """No board that needs no guess was found within the dealer's steps."""


class ImpossibleError(MinesweeperError):
    """No layout of mines fits the position."""


class TooComplexError(MinesweeperError):
    """An exact answer needs more steps or memory than the solver allows itself."""
