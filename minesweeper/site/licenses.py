"""Gathers the licences of everything that the site carries."""

import zipfile
from pathlib import Path

from . import downloads

NOTICES = Path(__file__).with_name("notices")

# Each file of notices/ with its heading. The README there says where each text comes from.
_HEADINGS = {
    "xz-decompress": f"{downloads.XZ}, with xzwasm, xz-embedded and walloc",
    "mousebender": "mousebender, a part of micropip",
    "pip": "pip, from which micropip takes a function",
    "error-stack-parser": "error-stack-parser, a part of Pyodide",
    "stackframe": "stackframe, a part of Pyodide",
    "python": f"Python {downloads.PYTHON_VERSION}, its library trimmed and compiled to bytecode",
    "cfuhash": "cfuhash, a part of Python",
    "dtoa": "strtod and dtoa, a part of Python",
    "expat": "Expat, a part of Python",
    "getopt": "getopt, a part of Python",
    "gus": "Global Unbounded Sequences, a part of Python",
    "hacl": "HACL*, a part of Python",
    "libmpdec": "libmpdec, a part of Python",
    "logging": "logging, a part of Python",
    "mersenne-twister": "Mersenne Twister, a part of Python",
    "mimalloc": "mimalloc, a part of Python",
    "platform": "platform, a part of Python",
    "pyzstd": "pyzstd, the basis of Python's Zstandard bindings",
    "siphash": "SipHash, a part of Python",
    "sre": "Secret Labs' Regular Expression Engine, a part of Python",
    "tarfile": "tarfile, a part of Python",
    "unicode": "The Unicode Character Database, a part of Python",
    "uvloop": "uvloop, from which Python's asyncio takes parts",
    "wide": "The WIDE Project's socket functions, a part of Python",
    "emscripten": "Emscripten, whose runtime is compiled into Pyodide",
    "minilz4": "MiniLZ4, a part of Emscripten",
    "musl": "musl, a part of Emscripten",
    "musl-parts": "The works of others in musl, as its source files give their notices",
    "llvm": "LLVM's libc++, libc++abi, libunwind and compiler-rt, parts of Emscripten",
    "bzip2": "bzip2, compiled into Pyodide",
    "libffi": "libffi, compiled into Pyodide",
    "zlib": "zlib, compiled into Pyodide",
    "zstandard": "Zstandard, compiled into Pyodide",
    "divsufsort": "libdivsufsort-lite, a part of Zstandard",
}

# Some notices are not ASCII, and many hosts serve a text file without naming its encoding.
_BYTE_ORDER_MARK = "\ufeff"


def licenses(own_license: Path, micropip: Path, libraries: dict[downloads.Package, Path]) -> str:
    """`libraries` are the page's, each with its unpacked folder."""
    with zipfile.ZipFile(micropip) as wheel:
        mozilla = wheel.read(f"micropip-{downloads.MICROPIP.version}.dist-info/licenses/LICENSE")
        packaging = wheel.read("micropip/_vendored/packaging/LICENSE.BSD")
    sections = {
        "Minesweeper": own_license.read_text(encoding="utf-8"),
        (
            f"Pyodide {downloads.PYODIDE.version} less what only extension modules use, "
            "source at https://github.com/pyodide/pyodide\n"
            "hiwire, a part of Pyodide, source at https://github.com/pyodide/hiwire\n"
            f"{downloads.MICROPIP}, source at https://github.com/pyodide/micropip"
        ): mozilla.decode(),
        "packaging, a part of micropip": packaging.decode(),
        **{
            heading: (NOTICES / f"{name}.txt").read_text(encoding="utf-8")
            for name, heading in _HEADINGS.items()
        },
        "SQLite, liblzma and dlmalloc, compiled into Pyodide": (
            "These are in the public domain, and ask for no notice."
        ),
    }
    text = "\n".join(_section(*section) for section in sections.items())
    return _BYTE_ORDER_MARK + text + licenses_of(libraries)


def licenses_of(libraries: dict[downloads.Package, Path]) -> str:
    return "".join(
        "\n" + _section(str(package), (folder / "LICENSE").read_text(encoding="utf-8"))
        for package, folder in libraries.items()
    )


def _section(heading: str, text: str) -> str:
    rule = "=" * 79
    body = text.strip("\n")
    return f"{rule}\n{heading}\n{rule}\n\n{body}\n"
