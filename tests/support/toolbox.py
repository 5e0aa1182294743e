"""Installs what the checks need: pinned tools into .tools/, and a browser if there is none."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
PYTHON = TOOLS / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The nearest on either side of the oldest Firefox that the game supports.
OLD_FIREFOXES = {"firefox-110": "110.0", "firefox-115": "115.14.0esr"}
BROWSERS = ["chromium", "firefox", "webkit", *OLD_FIREFOXES]

_NODE_TOOLS = [
    "@biomejs/biome@2.6.11",
    "@codemirror/autocomplete@6.20.4",
    "@codemirror/commands@6.11.2",
    "@codemirror/lang-python@6.2.1",
    "@codemirror/language@6.12.4",
    "@codemirror/state@6.7.6",
    "@codemirror/view@6.44.5",
    "@mdn/browser-compat-data@8.1.9",
    "axe-core@4.14.1",
    "fake-indexeddb@6.2.9",
    "idb@8.0.4",
    "preact@10.29.8",
    "intl-messageformat@12.2.1",
    "typescript@7.1.2",
]


def install_python_tools():
    create = [sys.executable, "-m", "venv", "--clear", TOOLS / "venv"]
    _install_once("Python tools", TOOLS / "venv", create, _pip_install("dev"))


def install_fuzzer():
    """Apart from the other tools, since atheris is built for few platforms."""
    if subprocess.run(_pip_install("fuzz")).returncode != 0:
        sys.exit("Could not install atheris.")


def _pip_install(group):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = project["dependency-groups"][group]
    return [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins]


def install_node_tools():
    if not (npm := shutil.which("npm")):
        sys.exit("These checks need Node 20 or newer, with npm. `tests/run --quick` does not.")
    options = ["--prefix", TOOLS, "--no-save", "--no-package-lock", "--no-audit", "--no-fund"]
    _install_once("Node tools", TOOLS / "node_modules", [npm, "install", *options, *_NODE_TOOLS])


def node_tool(name):
    return Path(shutil.which(name, path=TOOLS / "node_modules" / ".bin"))


def install_browser(name):
    """Use what is there, else Debian's. Whatever is still missing is left to Selenium Manager."""
    if name == "chromium":
        if not (shutil.which("chromedriver") or shutil.which("google-chrome")):
            install_from_debian("chromium", "chromium-driver")
    elif name == "firefox":
        if not (shutil.which("firefox") or shutil.which("firefox-esr")):
            install_from_debian("firefox-esr")
        if not shutil.which("geckodriver") and shutil.which("micromamba"):
            _from_conda_forge(TOOLS / "geckodriver", "geckodriver")
    elif name in OLD_FIREFOXES:
        if not shutil.which("micromamba"):
            sys.exit("An old Firefox comes from conda-forge, which needs micromamba.")
        install_from_debian("libgtk-3-0", "libdbus-glib-1-2", "libasound2", "libxtst6")
        _from_conda_forge(TOOLS / name, f"firefox={OLD_FIREFOXES[name]}", "geckodriver")
    else:
        install_from_debian("webkit2gtk-driver", "xvfb", "xauth")
        if not shutil.which("WebKitWebDriver"):
            sys.exit("The WebKit tests need WebKitWebDriver, from Debian's webkit2gtk-driver.")


def _from_conda_forge(folder, *packages):
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder]
    _install_once(packages[0], folder, [*create, "--channel=conda-forge", *packages])


def install_from_debian(*packages):
    """Install packages if apt is here and may be used. Callers carry on without them if not."""
    if not shutil.which("apt-get") or os.geteuid() != 0 or all(map(_is_installed, packages)):
        return
    print(f"Installing {', '.join(packages)}", flush=True)
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for action in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        subprocess.run(["apt-get", "-qq", *action], env=environment, stdout=subprocess.DEVNULL)


def _is_installed(package):
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def _install_once(what, folder, *commands):
    """Run `commands` unless the same ones have already filled `folder`."""
    stamp = folder / ".installed-by"
    wanted = "\n".join(" ".join(map(str, command[1:])) for command in commands)
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing {what} into {folder.relative_to(ROOT)}", flush=True)
    for command in commands:
        if subprocess.run(command).returncode != 0:
            sys.exit(f"Could not install {what}.")
    stamp.write_text(wanted, encoding="utf-8")
