"""One command under one contender, and one run of it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import signal
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bench.cache import digest
from bench.process import BenchError, environment

Figures = dict[str, float]
POINTER_BYTES = 8


@dataclass(frozen=True)
class Trial:
    label: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    small_pages: bool = False  # Turn transparent huge pages off.
    may_warn: bool = False
    client: Sequence[str] = ()  # Runs in the command's place, with the command as its arguments.
    paced_seconds: float = 0  # How long it is meant to last, which the time limit comes on top of.

    @property
    def arguments(self) -> tuple[str, ...]:
        return tuple(self.command[1:])

    def with_arguments(self, *arguments: str) -> Trial:
        """The same trial, with more arguments in front of its own."""
        return replace(self, command=[self.command[0], *arguments, *self.arguments])


def with_equal_environments(trials: Sequence[Trial]) -> list[Trial]:
    """The environment lies above the stack, so its size would move each trial's by its own step."""
    def size(trial: Trial) -> int:
        return sum(len(f"{name}={value}\0".encode()) + POINTER_BYTES
                   for name, value in environment(trial.environment).items())

    most = max(map(size, trials))
    return [replace(trial, environment={**trial.environment, "PADDING": "x" * (most - size(trial))})
            for trial in trials]


def parse_figures(text: str, trial: Trial) -> Figures:
    """Anything but NAME=NUMBER is a complaint, such as an allocator's about its settings."""
    figures = {}
    for line in text.splitlines():
        if match := re.fullmatch(r"(\w+)=([-+.e\d]+)", line):
            figures[match[1]] = float(match[2])
        elif not trial.may_warn:
            raise BenchError(f"{trial.command[0]} under {trial.label} printed: {line}")
    return figures


class Run:
    """A trial under the launcher, in a folder and a process group of its own.

    It starts when the descriptor `gate` has no more to read.
    """

    def __init__(self, trial: Trial, core: int | None, gate: int, launcher: Path,
                 scratch: Path) -> None:
        self.trial, self.core = trial, core
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        words = [str(launcher), str(self._folder), "any" if core is None else str(core),
                 "small-pages" if trial.small_pages else "default", *trial.client, *trial.command]
        streams = [(os.POSIX_SPAWN_OPEN, number, self._folder / name, os.O_WRONLY | os.O_CREAT,
                    0o600) for number, name in ((1, "stdout"), (2, "stderr"))]
        # A compiler that is killed leaves its temporary files behind.
        variables = environment({**trial.environment, "TMPDIR": str(self._folder)})
        self._pid = os.posix_spawn(launcher, words, variables, setpgroup=0,
                                   file_actions=[(os.POSIX_SPAWN_DUP2, gate, 0), *streams])
        self._ended = os.pidfd_open(self._pid)

    def fileno(self) -> int:
        """For `select`: it is readable once the run has ended."""
        return self._ended

    def result(self) -> tuple[Figures, str]:
        """Of a run that has ended: what it cost and what it reported, and its output's digest."""
        ending = os.waitid(os.P_PID, self._pid, os.WEXITED | os.WNOWAIT)
        errors = (self._folder / "stderr").read_text(errors="replace")
        if ending and ending.si_status != 0:
            raise BenchError(f"{shlex.join(self.trial.command)} under {self.trial.label} exited "
                             f"with {ending.si_status}:\n{errors[-2000:]}")
        return (parse_figures((self._folder / "report").read_text() + errors, self.trial),
                digest(self._folder / "stdout"))

    def close(self) -> None:
        """The launcher is reaped only here, so its number cannot have gone to another process."""
        os.killpg(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        os.close(self._ended)
        shutil.rmtree(self._folder, ignore_errors=True)
