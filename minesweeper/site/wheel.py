"""The whole package as an ordinary wheel, which the site serves to pip and micropip."""

from pathlib import Path

from ..version import VERSION
from . import archives
from .archives import Files
from .ingredients import LICENSE

_NAME, _TAG = "minesweeper_pyodide", "py3-none-any"
_PACKAGE = Path(__file__).parent.parent

# As in pyproject.toml.
_METADATA = """Requires-Python: >=3.11
Provides-Extra: gym
Requires-Dist: gymnasium>=1.0; extra == 'gym'
"""
_ENTRY_POINTS = b"[console_scripts]\nminesweeper = minesweeper.cli:main\n"


def whole_wheel(web: Path) -> Files:
    """Its name stays the same for a version."""
    files = archives.read_folder(_PACKAGE) | {"site/LICENSE": LICENSE.read_bytes()}
    files |= {f"site/web/{path}": data for path, data in archives.read_folder(web).items()}
    contents = {
        f"{_PACKAGE.name}/{path}": data if path.endswith(".png") else data.replace(b"\r", b"")
        for path, data in sorted(files.items())
        if not any(part == "__pycache__" or part.startswith(".") for part in path.split("/"))
    }
    contents[f"{_NAME}-{VERSION}.dist-info/entry_points.txt"] = _ENTRY_POINTS
    wheel = archives.deflated(archives.wheel_contents(_NAME, VERSION, _TAG, contents, _METADATA))
    return {f"{_NAME}-{VERSION}-{_TAG}.whl": wheel}
