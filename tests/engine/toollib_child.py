"""What ms-toollib reads in each replay named. A program, because some files abort its process.

It also writes each EVF 3 again in the versions that it can, beside the file.
"""

import json
import sys
from pathlib import Path

import ms_toollib


def read(path):
    video = getattr(ms_toollib, f"{path.suffix[1:4].capitalize()}Video")(str(path))
    video.parse()
    is_official = video.is_official  # which `analyse` then sets for every win
    video.analyse()
    video.current_time = 1e6
    found = {
        "mines": ["".join("*" if cell == -1 else "." for cell in row) for row in video.board],
        "rows": ["".join(_symbol(cell) for cell in row) for row in video.game_board],
        "won": video.is_completed,
        "ms": video.rtime_ms,
        "official": is_official,
        "clicks": [video.left, video.right, video.double],
        "solved": video.bbbv_solved,
    }
    for version in (0, 2, 3, 4) if path.suffix == ".evf3" else ():
        getattr(video, f"generate_evf_v{version}_raw_data")()
        # It labels its version 2 as 0, and then cannot read that itself.
        path.with_suffix(f".theirs{version}").write_bytes(bytes([version, *video.raw_data[1:]]))
    return found


def _symbol(cell):
    return str(cell) if 0 <= cell <= 8 else "F" if cell in (11, 14) else "#"


if __name__ == "__main__":
    print(json.dumps([read(Path(name)) for name in sys.argv[1:]]))
