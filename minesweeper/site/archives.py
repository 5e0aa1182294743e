"""Zip files, wheels and xz, written without dates so that equal input gives equal bytes."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from .errors import BuildError

Files = dict[str, bytes]  # contents by relative path, with forward slashes


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def xz_packed(data: bytes) -> bytes:
    try:
        import lzma
    except ImportError:
        raise BuildError("The build needs a Python that has the lzma module.") from None
    # The unpacker needs a window's worth of memory. pb=0 suits data that is not aligned.
    options = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 23, "pb": 0}
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[options])


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data, method)
    return buffer.getvalue()


def deflated(files: Mapping[str, bytes]) -> bytes:
    return zipped(files, zipfile.ZIP_DEFLATED)


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def wheel_contents(
    name: str, version: str, tag: str, files: Mapping[str, bytes], more_metadata: str = ""
) -> Files:
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{more_metadata}"
    info = f"{name}-{version}.dist-info"
    contents = {
        **files,
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    rows = [f"{path},sha256={_record_hash(data)},{len(data)}\n" for path, data in contents.items()]
    contents[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return contents


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
