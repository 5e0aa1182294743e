from collections.abc import Iterator
from typing import Generic, TypeVar

Found = TypeVar("Found")


class SlicedSearch(Generic[Found]):
    """Runs a search that yields None after each slice of its work, and then what it has found."""

    def __init__(self, slices: Iterator[Found | None]) -> None:
        self._slices = slices
        self._found: Found | None = None

    def advance(self) -> Found | None:
        self._found = self._found or next(self._slices)
        return self._found

    def finish(self) -> Found:
        while not (found := self.advance()):
            pass
        return found
