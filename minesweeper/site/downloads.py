"""The pinned packages that the build uses, fetched once, cached, and checked on every use."""

import hashlib
import os
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from . import programs
from .errors import BuildError

PYTHON_VERSION = "3.14"  # the Python inside the pinned Pyodide


@dataclass(frozen=True)
class Package:
    registry: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str

    @property
    def file_name(self) -> str:
        ending = ".tgz" if self.registry == "npm" else "-py3-none-any.whl"
        return f"{self.name.lstrip('@').replace('/', '-')}-{self.version}{ending}"

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


# 314.0.8 lacks this version's guard against a crash on iOS 18 (WebKit bug 293113).
PYODIDE = Package(
    "npm",
    "pyodide",
    "314.0.7",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
MICROPIP = Package(
    "pip",
    "micropip",
    "0.11.1",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
)
XZ = Package(
    "npm",
    "xz-decompress",
    "0.2.3",
    "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c",
)
IDB = Package(
    "npm",
    "idb",
    "8.0.4",
    "569a715333d656d77792476083647eaefeb27b23d18bff226ad42776efb8f08a",
)
PREACT = Package(
    "npm",
    "preact",
    "10.29.8",
    "b18cb0a457f3d43c7bb30391a74ade7d13e03bc6e77915e061c70c0fe1123299",
)
# The WebAssembly build of esbuild is one file for every platform, so one hash covers them all.
ESBUILD = Package(
    "npm",
    "esbuild-wasm",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
)


def cache_folder() -> Path:
    if chosen := os.environ.get("MINESWEEPER_CACHE"):
        return Path(chosen).absolute()
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(caches or Path.home() / ".cache", "minesweeper-pyodide").absolute()


def fetch(package: Package) -> Path:
    """Return the package's archive in the cache, downloading it if it is absent or damaged."""
    cached = cache_folder() / package.file_name
    if cached.exists():
        if _sha256(cached) == package.sha256:
            return cached
        print(f"The cached copy of {package} is damaged", flush=True)

    print(f"Downloading {package}", flush=True)
    cached.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
        programs.run(_download_command(package), f"download {package}", cwd=Path(folder))
        download = Path(folder, package.file_name)
        if (found := _sha256(download)) != package.sha256:
            raise BuildError(
                f"The download of {package} is not the pinned file: "
                f"its SHA-256 is {found}, not {package.sha256}."
            )
        download.replace(cached)
    return cached


def unpack(package: Package, work: Path) -> Path:
    """Unpack an npm package under `work`, and return its folder."""
    folder = work / package.name
    with tarfile.open(fetch(package)) as archive:
        # The hash vouches for the contents. The filter, where there is one, drops file owners.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder / "package"


def _download_command(package: Package) -> list[str]:
    if package.registry == "npm":
        return [*programs.npm(), "pack", "--loglevel=error", f"{package.name}@{package.version}"]
    return [
        *programs.pip(),
        "download",
        "--no-deps",
        "--only-binary=:all:",
        "--disable-pip-version-check",
        f"--python-version={PYTHON_VERSION}",
        f"{package.name}=={package.version}",
    ]


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
