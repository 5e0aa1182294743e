"""Writes the service worker, which must know exactly which files make up this build."""

import hashlib
import json

from .archives import Files

# web/service-worker.js has the same list, less the pages, which it knows by their stamp.
_TEXT = (".html", ".js", ".css", ".ts", ".txt", ".svg", ".webmanifest")


def with_plain_line_ends(path: str, data: bytes) -> bytes:
    """Git may change line endings on the way in and on the way out, so they must not count."""
    return data.replace(b"\r", b"") if path.endswith(_TEXT) else data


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
