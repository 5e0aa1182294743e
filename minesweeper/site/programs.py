"""Finds and runs the programs that the build relies on: Node, npm and pip."""

import importlib.util
import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from .errors import BuildError

_OLDEST_NODE = 20
_NEED_NODE = f"The build needs Node {_OLDEST_NODE} or newer"


def run(command: Sequence[str | Path], purpose: str, *, cwd: Path | None = None) -> str:
    """Return what a program prints. `purpose` completes the sentence "Could not ..."."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"Could not {purpose}: {error}") from error
    if done.returncode != 0:
        raise BuildError(f"Could not {purpose}:\n{(done.stderr or done.stdout).strip()}")
    return done.stdout


def run_script(name: str, job: Mapping[str, object], work: Path, purpose: str) -> None:
    """Run one of this package's Node scripts, whose one argument is a JSON file holding `job`."""
    job_file = work / f"{name}.json"
    job_file.write_text(json.dumps(job, default=str), encoding="utf-8")
    run(["node", Path(__file__).with_name(name), job_file], purpose, cwd=work)


def require_node() -> None:
    if not shutil.which("node"):
        raise BuildError(f"{_NEED_NODE}, and `node` is not on the PATH.")
    version = run(["node", "--version"], "ask Node for its version").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"{_NEED_NODE}. This is Node {version}.")


def npm() -> list[str]:
    if path := shutil.which("npm"):
        return [path]
    raise BuildError("The build needs npm, which comes with Node, and `npm` is not on the PATH.")


def pip() -> list[str]:
    """A command that runs pip, which some virtual environments leave out."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    for wheel in Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled").glob("pip-*.whl"):
        return [sys.executable, str(wheel / "pip")]  # pip can run from inside its own wheel
    if path := shutil.which("pip3") or shutil.which("pip"):
        return [path]
    raise BuildError("The build needs pip, and neither this Python nor the PATH has it.")
