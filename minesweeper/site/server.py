"""Serves a built site on this computer only."""

import contextlib
import functools
import sys
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .errors import BuildError

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Stated here because the system's table of types can be wrong, and modules then do not load.
    extensions_map = {  # noqa: RUF012 - the base class declares it so
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")  # lets other origins embed the game
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet, so that the address remains the last line on the screen."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


def serve(folder: Path, port: int, open_browser: bool, fragment: str = "") -> None:
    """Serve `folder` until interrupted, on `port` or, if that is taken, on a free one."""
    with _listen(folder, port) as server:
        address = f"http://{_LOOPBACK}:{server.server_port}/"
        print(f"Serving at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address + fragment], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _listen(folder: Path, port: int) -> _Server:
    handler = functools.partial(_Handler, directory=str(folder))
    try:
        return _Server((_LOOPBACK, port), handler)
    except OverflowError:
        raise BuildError(f"The port must be from 0 to 65535, not {port}.") from None
    except OSError as error:
        print(f"Port {port} is not available ({error.strerror}), so using another", flush=True)
        return _Server((_LOOPBACK, 0), handler)
