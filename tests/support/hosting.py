"""A static host on loopback that can be told to misbehave, and logs what it is asked."""

import contextlib
import enum
import functools
import gzip
import hashlib
import json
import mimetypes
import socket
import threading
import time
from dataclasses import dataclass
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

# The policy that docs/hosting.md promises to work under.
STRICT_CSP = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "style-src 'self'; img-src 'self'; manifest-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_CHUNK = 16_384
_used_ports = set()


class Fault(enum.Enum):
    MISSING = "answers 404"
    CUT_SHORT = "sends half and hangs up"
    BUSY = "answers 503"
    STALLED = "sends half, and the rest when the fault is removed"


@dataclass(frozen=True)
class Request:
    path: str  # relative to the site, or starting with "/" if outside it
    status: int
    size: int  # of the body as sent


class Host:
    """Serves `folder` at `url`. The attributes may be changed while it runs.

    `files` maps a path or a pattern such as "assets/*.wasm*" to the text or bytes to serve
    instead, or to a Fault. `types` maps a pattern to a Content-Type.
    """

    def __init__(
        self,
        folder,
        *,
        path="/",
        headers=None,
        cors=True,
        gzip=False,
        labels_gzip=False,
        files=None,
        types=None,
        bits_per_second=None,
    ):
        self.folder = Path(folder)
        self.path = path
        self.headers = dict(headers or {})
        self.cors = cors
        self.gzip = gzip
        self.labels_gzip = labels_gzip  # on whatever starts like gzip, as itch.io does
        self.files = dict(files or {})
        self.stand_ins = {}  # like `files`, which come first
        self.on_post = None  # gives the JSON that answers a body
        self.types = dict(types or {})
        self.bits_per_second = bits_per_second
        self.log: list[Request] = []

        self._server = _Server(self)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + path
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        self.files = {}  # releases stalled responses
        for connection in list(self._server.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host):
        self.host = host
        self.connections = set()
        self.link = threading.Lock()  # throttled responses share one line
        self.link_free_at = 0.0
        # A port never used before is a new origin: no storage, cache or service worker is left.
        super().__init__(("127.0.0.1", 0), _Handler)
        while self.server_port in _used_ports:
            self.server_close()
            super().__init__(("127.0.0.1", 0), _Handler)
        _used_ports.add(self.server_port)

    def wait_for_link(self, size):
        with self.link:
            duration = size * 8 / self.host.bits_per_second
            # The slack lets the line make up for a sleep that overran.
            done = self.link_free_at = max(self.link_free_at, time.monotonic() - 0.02) + duration
        time.sleep(max(0, done - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path).removeprefix(host.path) or "index.html"
        body = _content(host, path)
        headers = {"Content-Type": _content_type(host, path), **host.headers}
        if host.cors:
            headers["Access-Control-Allow-Origin"] = "*"

        if body is None:
            status, body = 503 if _lookup(host.files, path) is Fault.BUSY else 404, b""
        else:
            headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
            unchanged = self.headers["If-None-Match"] == headers["ETag"]
            status, body = (304, b"") if unchanged else (200, body)
        if host.labels_gzip and body.startswith(b"\x1f\x8b"):
            headers["Content-Encoding"] = "gzip"
        elif host.gzip and body:
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        if status != 304:
            headers["Content-Length"] = str(len(body))

        host.log.append(Request(path, status, len(body)))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self._send_body(path, body)

    def do_POST(self):
        asked = self.rfile.read(int(self.headers["Content-Length"])).decode()
        body = json.dumps(self.server.host.on_post(asked)).encode()
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _send_body(self, path, body):
        host, half = self.server.host, len(body) // 2
        self._write(body[:half])
        while _lookup(host.files, path) is Fault.STALLED:
            time.sleep(0.02)
        if _lookup(host.files, path) is Fault.CUT_SHORT:
            self.close_connection = True
        else:
            self._write(body[half:])

    def _write(self, data):
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            if self.server.host.bits_per_second:
                self.server.wait_for_link(len(chunk))
            self.wfile.write(chunk)


def _lookup(table, path):
    return next((value for pattern, value in list(table.items()) if fnmatch(path, pattern)), None)


def _content(host, path):
    override = _lookup(host.files, path)
    if override is None:
        override = _lookup(host.stand_ins, path)
    if isinstance(override, str | bytes):
        return override.encode() if isinstance(override, str) else override
    file = host.folder / path
    if override in (Fault.MISSING, Fault.BUSY) or path.startswith("/") or not file.is_file():
        return None
    return file.read_bytes()


def _content_type(host, path):
    usual = _TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
    return _lookup(host.types, path) or usual or "application/octet-stream"


@functools.lru_cache(maxsize=64)
def _gzipped(body):
    return gzip.compress(body, compresslevel=6)
