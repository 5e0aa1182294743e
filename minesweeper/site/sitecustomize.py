"""Runs inside Pyodide as Python starts, and loads the library that precompile.py packed.

Start-up is bound by the processor, so this skips work that the build has already done. It leans
on private names, which is safe only because the build pins the one Python that it runs in.
"""

# Only modules built into the interpreter can be imported until the importer below is in place.
import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

    __loader__: Any


class PackedImporter:
    """Imports from a table of code. zipimport would search for each module and read it twice."""

    def __init__(self, modules: "dict[str, CodeType]") -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = self._modules[name].co_filename
        is_package = file.endswith("__init__.py")
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's default will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(self._modules[module.__name__], vars(module))


def fill_pattern_cache(patterns: list[tuple[str | bytes, int, tuple[object, ...]]]) -> None:
    """Regular expressions are compiled by slow Python code, and imports ask for many of them."""
    cache, make_pattern = __import__("re")._cache, __import__("_sre").compile
    for pattern, flags, compiled in patterns:
        cache[type(pattern), pattern, flags] = make_pattern(*compiled)


gc.disable()  # nearly everything made during start-up stays; web/python/boot.js turns it back on
modules, patterns = marshal.loads(__loader__.get_data("packed"))
sys.meta_path.insert(0, PackedImporter(modules))
fill_pattern_cache(patterns)
