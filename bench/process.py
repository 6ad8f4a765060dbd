"""Running other programs, and saying why one failed."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]

# Settings that would silently change which allocator runs, or how.
ALLOCATOR_VARIABLES = ("LD_PRELOAD", "MALLOC_", "MIMALLOC_", "TCMALLOC_", "GLIBC_TUNABLES")
TIME_LIMIT_SECONDS = 1800


class BenchError(Exception):
    """A step failed, so its figures would mean nothing."""


def progress(text: str) -> None:
    print(f"bench: {text}", file=sys.stderr, flush=True)


def environment(additions: Mapping[str, str] | None = None) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(ALLOCATOR_VARIABLES)}
    return {**kept, "LC_ALL": "C", "CCACHE_DISABLE": "1", **(additions or {})}


def run(command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None,
        stdout: int = subprocess.PIPE) -> subprocess.CompletedProcess[str]:
    """Run to the end, capturing the output. `env` adds to a clean environment."""
    shown = shlex.join([*(f"{name}={value}" for name, value in (env or {}).items()),
                        *map(str, command)])
    try:
        result = subprocess.run(command, cwd=cwd, env=environment(env), stdin=subprocess.DEVNULL,
                                stdout=stdout, stderr=subprocess.PIPE, text=True,
                                errors="replace", timeout=TIME_LIMIT_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BenchError(f"{shown}: {error}") from error
    if result.returncode != 0:
        raise BenchError(f"{shown} exited with {result.returncode}:\n{result.stderr[-2000:]}")
    return result
