"""The files of the npm package, `minesweeper-game`."""

import hashlib
import json

from .archives import Files
from .bundle import bundle_package
from .ingredients import Ingredients


def package_files(parts: Ingredients, address: str) -> Files:
    files = bundle_package(parts, address)
    files["index.d.ts"] = (parts.web / "package.d.ts").read_bytes()
    files["minesweeper.d.ts"] = (parts.web / "minesweeper.d.ts").read_bytes()
    files["licenses.txt"] = parts.licenses.encode()

    # npm and Vite cache by version, so each build needs a version of its own.
    build = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    manifest = {
        "name": "minesweeper-game",
        "version": f"1.0.0-build-{build}",
        "description": "The <minesweeper-game> element, with its Python runtime",
        "license": "SEE LICENSE IN licenses.txt",
        "type": "module",
        "exports": {"types": "./index.d.ts", "default": "./index.js"},
        "types": "./index.d.ts",
        "sideEffects": True,
    }
    return files | {"package.json": f"{json.dumps(manifest, indent=2)}\n".encode()}
