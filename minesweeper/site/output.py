"""Writes a site into a folder, and removes nothing there that a build did not write."""

from pathlib import Path

from .archives import Files
from .errors import BuildError

_INVENTORY = ".minesweeper-site"


def check_folder(out: Path) -> None:
    if not out.exists() or (out / _INVENTORY).is_file():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder.")
    if any(out.iterdir()):
        raise BuildError(
            f"{out} holds files that this build did not make. Choose a new or empty folder."
        )


def write_site(out: Path, files: Files) -> None:
    """Write `files` in their order, then remove what is left of the build before."""
    check_folder(out)
    out.mkdir(parents=True, exist_ok=True)
    stale = _read_inventory(out) - files.keys()
    # Listed first, so that the next build recognises the folder even if this one is interrupted.
    _write_inventory(out, stale | files.keys())
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    for name in stale:
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    _write_inventory(out, set(files))


def _read_inventory(out: Path) -> set[str]:
    inventory = out / _INVENTORY
    return set(inventory.read_text(encoding="utf-8").split()) if inventory.exists() else set()


def _write_inventory(out: Path, names: set[str]) -> None:
    (out / _INVENTORY).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
