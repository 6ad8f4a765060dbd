"""Watching a run from outside, for what is not a matter of time: instructions and memory maps."""

from __future__ import annotations

import fcntl
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from bench.process import BenchError, environment, run
from bench.trial import Figures, Trial


def instructions(trial: Trial) -> Figures:
    """Counts by the name that the program gave each dump; what is left is "rest"."""
    with tempfile.TemporaryDirectory() as folder:
        run(["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={folder}/counts",
             "--soname-synonyms=somalloc=nouserintercepts", *trial.command],
            env=trial.environment, stdout=subprocess.DEVNULL)
        counts = {}
        for path in Path(folder).iterdir():
            text = path.read_text(errors="replace")
            name = re.search(r"(?m)^desc: Trigger: Client Request: (.*)$", text)
            (total,) = re.findall(r"(?m)^totals: (\d+)", text)
            counts[name[1] if name else "rest"] = float(total)
        return counts


def resident_split(smaps: str) -> tuple[int, int]:
    """Resident bytes in all, and in the cold region."""
    total = cold = 0
    for heading, size in re.findall(r"(?m)^([0-9a-f]+-.*)\n(?:.*\n)*?Rss: +(\d+) kB", smaps):
        total += int(size) * 1024
        if re.search(r"/memfd:callsite:cold( |$)", heading):
            cold += int(size) * 1024
    return total, cold


def private_bytes_at_output(trial: Trial) -> int:
    """The memory that is a command's own when it first writes. A full pipe holds it there."""
    reader, writer = os.pipe()
    os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
    with open(reader, "rb") as output, subprocess.Popen(
            trial.command, env=environment(trial.environment), stdout=writer) as process:
        os.close(writer)
        while "pipe_write" not in Path(f"/proc/{process.pid}/wchan").read_text():
            if process.poll() is not None:
                raise BenchError(f"{trial.command[0]} ended before its memory could be read")
            time.sleep(0.002)
        rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
        output.read()
    (size,) = re.findall(r"(?m)^Anonymous: +(\d+) kB", rollup)
    return int(size) * 1024


def cold_at_peak(trial: Trial) -> Figures:
    """Read the memory map again and again during a run, and keep the largest."""
    peak = (0, 0)
    with subprocess.Popen(trial.command, env=environment(trial.environment),
                          stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, resident_split(Path(f"/proc/{process.pid}/smaps").read_text()))
            except (ProcessLookupError, PermissionError):
                pass  # It has just exited.
            time.sleep(0.002)
    if process.returncode != 0 or peak[0] == 0:
        raise BenchError(f"{trial.command[0]} failed, or ended before its memory could be read")
    return {"resident_bytes": peak[0], "cold_bytes": peak[1]}
