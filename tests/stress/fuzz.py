"""Fuzz each parser with atheris, under a cap on time and memory."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

SECONDS = 45
LIMITS = [f"-max_total_time={SECONDS}", "-timeout=10", "-rss_limit_mb=1024", "-max_len=4096"]


def fuzz(name, corpus):
    import atheris

    with atheris.instrument_imports(include=["minesweeper"]):
        from stress.readers import read
    atheris.Setup([name, corpus, f"-artifact_prefix={corpus}/", *LIMITS], partial(read, name))
    atheris.Fuzz()


def main():
    from stress.readers import READERS

    for name, (_, samples) in READERS.items():
        with tempfile.TemporaryDirectory() as corpus:
            for number, sample in enumerate(samples()):
                Path(corpus, str(number)).write_bytes(sample)
            # libFuzzer ends its process, so each parser gets one of its own.
            command = [sys.executable, "-m", "stress.fuzz", name, corpus]
            run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if run.returncode:
            raise SystemExit(f"{name}:\n{run.stdout[-3000:]}\n{run.stderr[-3000:]}")
        print(f"{name:<14}{run.stderr.splitlines()[-1]}", flush=True)


if __name__ == "__main__":
    fuzz(*sys.argv[1:]) if sys.argv[1:] else main()
