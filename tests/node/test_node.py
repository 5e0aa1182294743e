"""Runs each suite of this folder under `node --test`. hooks.mjs stands in for the build."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper.site.generated import build_facts
from support.toolbox import ROOT

HERE = Path(__file__).parent


@pytest.mark.parametrize("suite", sorted(path.name for path in HERE.glob("*.test.mjs")))
def test_under_node(suite):
    files = {name: (name, b"1") for name in ("wasm", "library", "engine")}
    modules = build_facts('"https://example.org/"', files)
    modules["#build"] += 'export const WORKER = "worker.js", PACKAGED = null;'
    environment = os.environ | {"PYTHON": sys.executable, "GENERATED_MODULES": json.dumps(modules)}
    command = ["node", "--import", (HERE / "setup.mjs").as_uri(), "--test", HERE / suite]
    run = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 0, run.stdout + run.stderr
