"""Taking samples: interleaved runs, instruction counts and memory maps."""

from __future__ import annotations

import random
import re
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.cache import digest
from bench.process import BenchError, environment, run

Figures = dict[str, float]
Samples = dict[str, list[Figures]]  # By the trial's label; one item a round.


@dataclass(frozen=True)
class Trial:
    label: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    small_pages: bool = False  # Turn transparent huge pages off.
    may_warn: bool = False


def parse_figures(text: str, trial: Trial) -> Figures:
    """Anything but NAME=NUMBER is a complaint, such as an allocator's about its settings."""
    figures = {}
    for line in text.splitlines():
        if match := re.fullmatch(r"(\w+)=([-+.e\d]+)", line):
            figures[match[1]] = float(match[2])
        elif not trial.may_warn:
            raise BenchError(f"{trial.command[0]} under {trial.label} printed: {line}")
    return figures


@dataclass(frozen=True)
class Runner:
    launcher: Path
    scratch: Path

    def once(self, trial: Trial) -> tuple[Figures, str]:
        """What the run cost and what it reported, and a digest of its output."""
        report, output = self.scratch / "report", self.scratch / "output"
        pages = "small-pages" if trial.small_pages else "default"
        with output.open("wb") as stream:
            result = run([self.launcher, report, pages, *trial.command], cwd=self.scratch,
                         env=trial.environment, stdout=stream.fileno())
        return parse_figures(report.read_text() + result.stderr, trial), digest(output)

    def interleaved(self, trials: Sequence[Trial], rounds: int) -> Samples:
        """Run every trial once a round, in a new order each time.

        Trials with the same arguments must print the same bytes.
        """
        samples: Samples = {trial.label: [] for trial in trials}
        first_outputs: dict[tuple[str, ...], tuple[str, str]] = {}
        for number in range(rounds):
            for trial in random.Random(number).sample(trials, len(trials)):
                figures, output = self.once(trial)
                label, expected = first_outputs.setdefault(tuple(trial.command[1:]),
                                                           (trial.label, output))
                if output != expected:
                    raise BenchError(f"{trial.command[0]}: the output under {trial.label} differs "
                                     f"from that under {label}")
                samples[trial.label].append(figures)
        return samples

    def instructions(self, trial: Trial) -> Figures:
        """Counts by the name that the program gave each dump; what is left is "rest"."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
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
