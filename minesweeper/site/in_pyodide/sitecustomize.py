"""Runs inside Pyodide as Python starts, and loads the library that precompile.py packed.

Start-up is bound by the processor, so this skips work that the build has already done. It leans
on private names, which is safe only because the build pins the one Python that it runs in.
"""

# Only modules built into the interpreter can be imported until the importer below is in place.
import gc
import marshal
import sys

from packed_importer import PackedImporter  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    __loader__: Any


def fill_pattern_cache(patterns: list[tuple[str | bytes, int, tuple[object, ...]]]) -> None:
    """Regular expressions are compiled by slow Python code, and imports ask for many of them."""
    cache, make_pattern = __import__("re")._cache, __import__("_sre").compile
    for pattern, flags, compiled in patterns:
        cache[type(pattern), pattern, flags] = make_pattern(*compiled)


gc.disable()  # nearly everything made during start-up stays; web/python/boot.js turns it back on
modules, patterns = marshal.loads(__loader__.get_data("packed"))
sys.meta_path.insert(0, PackedImporter(modules))
fill_pattern_cache(patterns)
