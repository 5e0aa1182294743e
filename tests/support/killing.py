"""Kill a tab just before one of its writes. Chromium on Linux only."""

import json
import os
import signal
import time
from pathlib import Path
from urllib.request import Request, urlopen

STALLED_FILE = "minesweeper-offline.html"

# The page stops before that write, in a request which the host must never finish.
STOP_AT_WRITE = f"""
  const writes = [
    [Storage, "setItem removeItem"],
    [IDBObjectStore, "put delete clear"],
    [IDBFactory, "deleteDatabase"],
  ];
  for (const [{{ prototype }}, names] of writes) {{
    for (const name of names.split(" ")) {{
      const write = prototype[name];
      prototype[name] = function (...given) {{
        if (window.writesLeft-- === 0) {{
          const request = new XMLHttpRequest();
          request.open("GET", "{STALLED_FILE}", false);
          request.send();
        }}
        return write.apply(this, given);
      }};
    }}
  }}
"""


def kill_once_stopped(player, host, patience_s=3):
    """Says whether the page came to that write. The player then has a new tab."""
    deadline = time.monotonic() + patience_s
    while not any(STALLED_FILE in request.path for request in host.log):
        if time.monotonic() > deadline:
            player.run("writesLeft = -1")
            return False
        time.sleep(0.02)
    browser, tab = player.browser, player.browser.current_window_handle
    _kill_tabs(browser.service.process.pid)
    # The driver can do nothing from a dead tab, so the browser itself is asked for another.
    tools = f"http://{browser.capabilities['goog:chromeOptions']['debuggerAddress']}/json"
    time.sleep(0.2)
    with urlopen(Request(f"{tools}/new", method="PUT")) as opened:
        browser.switch_to.window(json.load(opened)["id"])
    urlopen(f"{tools}/close/{tab}").close()
    return True


def _kill_tabs(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            if b"--type=renderer" in Path(f"/proc/{child}/cmdline").read_bytes():
                os.kill(int(child), signal.SIGKILL)
            else:
                _kill_tabs(child)
