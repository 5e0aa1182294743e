"""Builds an earlier release from this repository's history."""

import io
import subprocess
import sys
import tarfile
import tempfile

from .toolbox import ROOT

FIRST_RELEASE = "7b9abe6"
SECOND_RELEASE = "d9f66ef"


def build_release(commit, out):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as source:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(source)
        subprocess.run([sys.executable, "build.py", "--out", out], cwd=source, check=True)
    return out
