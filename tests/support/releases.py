"""Builds an earlier release from this repository's history."""

import io
import subprocess
import sys
import tarfile
import tempfile

from .toolbox import ROOT

FIRST_RELEASE = "7b9abe6"
SECOND_RELEASE = "d9f66ef"


def unpack_release(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder


def build_release(commit, out):
    with tempfile.TemporaryDirectory() as source:
        unpack_release(commit, source)
        subprocess.run([sys.executable, "build.py", "--out", out], cwd=source, check=True)
    return out
