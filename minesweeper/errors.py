"""The errors that bad input raises. Each names its cause, in words fit for a player."""

from .messages import Message, Words, in_english, say


class MinesweeperError(ValueError):
    """The base of every error that this package raises on purpose.

    What a player can meet is raised with messages, and a programmer's slip with a plain string.
    Either way, `str(error)` is English.
    """

    def __init__(self, *cause: object) -> None:
        self._words = tuple(part for part in cause if isinstance(part, Message))
        super().__init__(*([in_english(*self._words)] if self._words else cause))


def words_of(error: MinesweeperError) -> Words:
    return error._words or (say("error.misuse", detail=str(error)),)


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
