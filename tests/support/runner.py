"""What tests/run does. It starts before anything is installed, so: standard library only."""

import argparse
import os
import subprocess
from pathlib import Path

from . import toolbox
from .toolbox import PYTHON, ROOT

_TYPE_PROJECTS = ["page", "worker"]
_NEEDS_NODE = ["tests/browser", "tests/node", "tests/site"]


def main():
    options, pytest_arguments = _parser().parse_known_args()
    toolbox.install_python_tools()
    if options.types:
        return _run_all([[PYTHON, "-m", "support.contract"]])
    if options.quick:
        ignored = [f"--ignore={folder}" for folder in _NEEDS_NODE]
        checks = [] if pytest_arguments else _python_checks()
        return _run_all([*checks, _pytest(*ignored, *pytest_arguments)])

    toolbox.install_node_tools()
    toolbox.install_browser(options.browser)
    if options.bench is not None:
        toolbox.install_from_debian("sgt-puzzles")
        return _run_all(_programs("benchmarks", options.bench))
    if options.stress is not None:
        programs = _programs("stress", options.stress)
        if any("stress.fuzz" in command for command in programs):
            toolbox.install_fuzzer()
        return _run_all(programs)

    if options.browser == "chromium":
        # With no font for it, Chinese is drawn as narrow boxes, which fit where its words may not.
        toolbox.install_from_debian("nginx-light", "fonts-wqy-microhei")
        toolbox.install_from_debian("chromium-headless-shell")
    # WebKit opens real windows, and a second one would take the keyboard's focus from the first.
    one_at_a_time = ["--numprocesses=0"] if options.browser == "webkit" else []
    tests = _pytest(f"--browser={options.browser}", *one_at_a_time, *pytest_arguments)
    if options.browser == "webkit" and not os.environ.get("DISPLAY"):
        tests = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24", *tests]
    whole_run = options.browser == "chromium" and not pytest_arguments
    return _run_all([*_python_checks(), *_web_checks(), tests] if whole_run else [tests])


def _parser():
    parser = argparse.ArgumentParser(
        prog="tests/run",
        description="Run the linters, the type checkers and the tests.",
        epilog="Any other argument goes to pytest, and then only pytest runs.",
        allow_abbrev=False,
    )
    parser.add_argument("--quick", action="store_true", help="the engine only: no Node or browser")
    parser.add_argument(
        "--types", action="store_true", help="only write the bridge's types for JavaScript again"
    )
    parser.add_argument(
        "--browser",
        choices=toolbox.BROWSERS,
        default="chromium",
        help="with any but chromium, run only the core browser tests",
    )
    parser.add_argument(
        "--bench", nargs="*", metavar="NAME", help="run these benchmarks, or all of them, instead"
    )
    parser.add_argument(
        "--stress", nargs="*", metavar="NAME", help="make these long runs, or all of them, instead"
    )
    return parser


def _python_checks():
    return [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
    ]


def _web_checks():
    tsc = toolbox.node_tool("tsc")
    return [
        [toolbox.node_tool("biome"), "ci", "--error-on-warnings"],
        *([tsc, "--project", f"tests/tsconfig/{name}.json"] for name in _TYPE_PROJECTS),
    ]


def _pytest(*arguments):
    # Each worker runs a browser of its own, so more than a few would fight over memory.
    return [
        PYTHON,
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=4",
        "--dist=worksteal",
        *arguments,
    ]


def _programs(folder, names):
    modules = sorted((ROOT / "tests" / folder).glob("*.py"))
    known = [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]
    if unknown := set(names) - set(known):
        raise SystemExit(f"There is no {min(unknown)}. Choose from {', '.join(known)}.")
    return [[PYTHON, "-m", f"{folder}.{name}"] for name in names or known]


def _run_all(commands):
    """Run every command even if one fails, so that a single run shows all that is wrong."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "SE_AVOID_STATS": "true"}
    failed = []
    for command in commands:
        shown = " ".join(part.name if isinstance(part, Path) else part for part in command)
        print(f"\n$ {shown}", flush=True)
        if subprocess.run(command, cwd=ROOT, env=environment).returncode != 0:
            failed.append(shown)
    for shown in failed:
        print(f"Failed: {shown}")
    return 1 if failed else 0
