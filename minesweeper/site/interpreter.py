"""Takes from Pyodide what only extension modules would use. The game loads none.

Wiring up 8,000 exports for them would slow every start. This leans on the shape of the script
that Emscripten wrote for the pinned version. No instruction of the WebAssembly changes.
"""

import io
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from .errors import BuildError

_HANDOVER = re.compile(r'(\w+)=Module\["\w+"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;')
_SHORTCUTS = {
    # A search of every function, so that one keeps its address if a module asks for it again.
    "updateTableMap(0,wasmTable.length)": "",
    # An address for each function of WebGL, which takes a WebAssembly module apiece.
    "of Object.entries(GOT))": 'of Object.entries(GOT))if(!symName.startsWith("emscripten_gl"))',
}
_HEADER_BYTES = 8
_IMPORTS, _EXPORTS = 2, 7  # the ids of those sections


class Interpreter(NamedTuple):
    wasm: bytes
    script: str  # which instantiates the WebAssembly
    loader: str  # which has `loadPyodide`


def trimmed_interpreter(pyodide: Path) -> Interpreter:
    wasm = (pyodide / "pyodide.asm.wasm").read_bytes()
    script = (pyodide / "pyodide.asm.mjs").read_text(encoding="utf-8")
    loader = (pyodide / "pyodide.mjs").read_text(encoding="utf-8")
    sections = _sections(wasm)

    rest = _HANDOVER.sub("", script) + loader + dict(sections)[_IMPORTS].decode("latin-1")
    mentions = Counter(re.findall(r"\w+", rest, re.ASCII))
    # The one mention of an unused variable is its declaration.
    unused = {
        export
        for variable, export in _HANDOVER.findall(script)
        if mentions[variable] == 1 and not mentions[export]
    }
    if not unused or any(script.count(slow) != 1 for slow in _SHORTCUTS):
        raise BuildError("Pyodide's script does not have the shape that this build knows.")

    script = _HANDOVER.sub(lambda found: "" if found[2] in unused else found[0], script)
    for slow, quick in _SHORTCUTS.items():
        script = script.replace(slow, quick)

    def rewritten(kind: int, body: bytes) -> bytes:
        if kind == _EXPORTS:
            body = _without_exports(body, unused)
        return bytes([kind]) + _number_bytes(len(body)) + body

    return Interpreter(
        wasm=wasm[:_HEADER_BYTES] + b"".join(rewritten(*section) for section in sections),
        script=script,
        loader=loader,
    )


def _sections(wasm: bytes) -> list[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[_HEADER_BYTES:])
    sections = []
    while kind := stream.read(1):
        sections.append((kind[0], stream.read(_read_number(stream))))
    return sections


def _without_exports(section: bytes, unused: set[str]) -> bytes:
    stream = io.BytesIO(section)
    kept = []
    for _ in range(_read_number(stream)):
        start = stream.tell()
        name = stream.read(_read_number(stream)).decode()
        stream.read(1)  # its kind, before its index
        _read_number(stream)
        if name not in unused:
            kept.append(section[start : stream.tell()])
    return _number_bytes(len(kept)) + b"".join(kept)


def _read_number(stream: io.BytesIO) -> int:
    """LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last."""
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_number(stream) << 7


def _number_bytes(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _number_bytes(number >> 7)
