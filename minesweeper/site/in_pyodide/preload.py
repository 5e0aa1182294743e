"""Runs inside Pyodide before a snapshot, which holds no files: so all of them are read now."""

import importlib
import site
import sys
import zipfile


def load_everything(wheel: str) -> None:
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site.getsitepackages()[0])
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        codecs = [
            f"encodings.{path.stem}" for path in zipfile.Path(library, "encodings/").iterdir()
        ]
    importlib.invalidate_caches()
    for name in [*importlib.import_module("minesweeper")._engine.modules, *codecs]:
        importlib.import_module(name.removesuffix(".__init__"))
    sys.modules["minesweeper.messages.catalogue"].english()
