"""Whether memory creeps up in a long run whose live bytes do not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bench.bounds import Bound
from bench.program import Program
from bench.report import MEBIBYTE
from bench.suite import Medians, Section, Suite

TRAINING_SECONDS = 10
FIFTHS = {f"resident_{number}": title
          for number, title in enumerate(("First", "Second", "Third", "Fourth", "Last"), 1)}


def program_for(suite: Suite) -> Program:
    return Program("drift", (TRAINING_SECONDS, suite.drift_seconds),
                   drivers=("servers/drift.c",), libraries=("-pthread",))


def drift_bounds(held: Medians, steps: Sequence[str]) -> list[Bound]:
    """The first fifth is left to the allocator to settle in."""
    return [Bound(f"Resident memory, last fifth / second: {step}",
                  held[step]["resident_5"] / held[step]["resident_2"], "at most", 1.05)
            for step in steps]


def measure(suite: Suite) -> None:
    program = program_for(suite)
    seconds = program.size(suite.input)
    trials = [replace(suite.trial(program, each), paced_seconds=seconds)
              for each in suite.as_shipped()]
    held = suite.untimed("drift", trials, rounds=1, at_once=True)
    live = [held[trials[0].label][f"live_{number}"] / MEBIBYTE for number in range(1, 6)]
    suite.report.memory(f"Mean resident MiB in each fifth of {seconds} s, with {min(live):.1f} to "
                        f"{max(live):.1f} MiB live:", "Contender", held, FIFTHS)
    elapsed = max(figures["wall_seconds"] for figures in held.values())
    busy = sum(figures["cpu_seconds"] for figures in held.values()) / elapsed
    suite.report.text(f"The slowest took {elapsed:.0f} s. Together they used {busy:.0%} of a core.")
    suite.report.judge(*drift_bounds(held, suite.steps()))


DRIFT = Section("drift", "Drift", lambda suite: suite.builds([program_for(suite)]), measure,
                by_default=False)
