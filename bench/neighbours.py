"""Keeping out of the way of whatever shares a core's cache, such as another virtual machine."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from bench.process import run

Result = TypeVar("Result")

# The witness's figure from which a cache counts as shared.
SHARED_FROM = 2.0
PATIENCE_SECONDS = 300


def cache_is_free(witness: Path, core: int) -> bool:
    return float(run(["taskset", "-c", str(core), witness]).stdout) < SHARED_FROM


@dataclass
class Lookout:
    """Whether a run counts depends on the witness alone, and never on the run's own figures."""

    is_free: Callable[[int], bool]
    patience: float = PATIENCE_SECONDS  # What is left for waiting and for repeats.
    cores: list[int] = field(default_factory=lambda: sorted(os.sched_getaffinity(0)))
    repeated: int = 0
    shared: int = 0  # Runs that had to count though the cache was not free.

    def on_free_core(self, action: Callable[[int], Result]) -> Result:
        """The result from a core whose cache was free just before and just after."""
        while self.patience > 0:
            started = time.monotonic()
            core = next(filter(self.is_free, self.cores), None)
            if core is not None:
                result = action(core)
                if self.is_free(core):
                    return result
                self.repeated += 1
            self.patience -= time.monotonic() - started
        self.shared += 1
        return action(self.cores[0])
