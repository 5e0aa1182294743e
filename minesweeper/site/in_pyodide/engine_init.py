"""The `minesweeper/__init__.py` of the browser's wheel, which has every module in one file."""

import marshal
import sys
from pathlib import Path

from packed_importer import PackedImporter  # type: ignore[import-not-found]

_folder = Path(__file__).parent
_engine = PackedImporter(marshal.loads((_folder / "packed").read_bytes()), str(_folder.parent))
sys.meta_path.insert(0, _engine)
_engine.exec_module(sys.modules[__name__])
