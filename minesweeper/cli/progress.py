"""A progress bar on standard error, where that is a terminal."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WIDTH = 30


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    began = time.monotonic()
    try:
        for done, item in enumerate(items, 1):
            bar, left = (
                "#" * (_WIDTH * done // total),
                (time.monotonic() - began) * (total / done - 1),
            )
            line = f"\r[{bar:.<{_WIDTH}}] {done}/{total}, {left:.0f} s left  "
            print(line, end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r" + " " * 70, end="\r", file=sys.stderr)
