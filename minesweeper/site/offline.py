"""Writes the service worker, which must know exactly which files make up this build."""

import hashlib
import json

from .archives import Files


def with_service_worker(files: Files, source: str) -> Files:
    """Return `files` and a service worker that keeps them all."""
    digests = {path: hashlib.sha256(data).hexdigest() for path, data in sorted(files.items())}
    version = hashlib.sha256((json.dumps(digests) + source).encode()).hexdigest()[:16]

    # Some hosts add markup to pages, so a page is known by a stamp and not by its digest.
    stamp = f'<meta name="minesweeper-build" content="{version}"></head>'.encode()
    pages = {
        path: data.replace(b"</head>", stamp, 1)
        for path, data in files.items()
        if path.endswith(".html")
    }
    build = {"version": version, "files": digests | dict.fromkeys(pages)}
    script = f"const BUILD = {json.dumps(build, indent=2)};\n\n{source}"
    return files | pages | {"service-worker.js": script.encode()}
