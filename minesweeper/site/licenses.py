"""Gathers the licences of everything that the site carries."""

import zipfile
from pathlib import Path

from . import downloads

_HERE = Path(__file__).parent
_PACKAGING = "micropip/_vendored/packaging"


def licenses(own_license: Path, micropip: Path) -> str:
    with zipfile.ZipFile(micropip) as wheel:
        mozilla = wheel.read(f"micropip-{downloads.MICROPIP.version}.dist-info/licenses/LICENSE")
        packaging = wheel.read(f"{_PACKAGING}/LICENSE.BSD")
    sections = {
        "Minesweeper": own_license.read_bytes(),
        (
            f"Pyodide {downloads.PYODIDE.version}, source at https://github.com/pyodide/pyodide\n"
            f"{downloads.MICROPIP}, source at https://github.com/pyodide/micropip"
        ): mozilla,
        "packaging, a part of micropip": packaging,
        f"Python {downloads.PYTHON_VERSION}, its library trimmed and compiled to bytecode": (
            _HERE / "notices" / "python.txt"
        ).read_bytes(),
        "Software compiled into Pyodide": (_HERE / "notices" / "compiled-in.txt").read_bytes(),
    }
    rule = "=" * 79
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.decode().strip()}\n" for title, text in sections.items()
    )
