"""The server behind `minesweeper serve`."""

import re
import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from minesweeper.site import BuildError, serve
from support.toolbox import ROOT

SERVE = """
import signal, sys
from minesweeper.site import serve
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
serve(sys.argv[1], int(sys.argv[2]), False)
"""


def test_it_moves_off_a_taken_port_serves_modules_and_stops_quietly(tmp_path):
    (tmp_path / "minesweeper.js").write_text("export {};")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-c", SERVE, tmp_path, port]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert f"Port {port} is not available" in server.stdout.readline()
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with direct.open(f"{address}minesweeper.js") as response:
                    assert response.headers["Content-Type"] == "text/javascript"
                    assert response.headers["Access-Control-Allow-Origin"] == "*"
            finally:
                server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_an_impossible_port_is_refused(tmp_path):
    with pytest.raises(BuildError, match="from 0 to 65535"):
        serve(tmp_path, 70_000, open_browser=False)
