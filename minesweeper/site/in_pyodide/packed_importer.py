"""Imports from a table of code. With a file for each module, finding them takes longer."""

# This is how the standard library is loaded, so it can use only what the interpreter has built in.
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType


class PackedImporter:
    def __init__(self, modules: "dict[str, CodeType]", folder: str = "") -> None:
        self.modules = modules
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = self.modules[name].co_filename
        is_package = file.endswith("__init__.py")
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's default will do."""

    def exec_module(self, module: "ModuleType") -> None:
        code = self.modules[module.__name__]
        module.__file__ = code.co_filename
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        with open(f"{self._folder}/{path}", "rb") as file:  # noqa: PTH123 - pathlib is packed
            return file.read()
