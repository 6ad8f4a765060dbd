"""The memory that is held in the states in which servers' heaps are found."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import geometric_mean

from bench.bounds import Bound
from bench.contenders import FOR_SERVERS
from bench.program import Program, chosen_from
from bench.report import MEBIBYTE
from bench.suite import Section, Suite

Held = Mapping[str, float]  # Bytes in one shape, by contender.

# The peers have more arenas on more cores, which would loosen the limits.
CORES = 2


def shapes_in(program: str, files: Sequence[str], counts: Mapping[str, int]) -> dict[str, Program]:
    """They share their builds, but for the one with a profile, which is of the very same run."""
    return {name: Program(program, (count, count), tuple(f"shapes/{file}" for file in files),
                          flags=("-D_GNU_SOURCE",), libraries=("-pthread",), arguments=(name,))
            for name, count in counts.items()}


PROGRAMS = {
    **shapes_in("shapes", ("main.c", "buffers.c", "lifetimes.c", "threads.c"), {
        "aligned-blocks": 6_000, "connection-buffers": 10_000, "grown-buffers": 500,
        "shrunk-blocks": 2_000, "pipeline-stages": 500_000, "second-burst": 256,
        "trimmed-survivors": 1_000_000, "prefork-workers": 32, "many-threads": 2_000,
        "exited-threads": 2_000, "idle-threads": 500, "emptied-sites": 64,
        "threads-with-sites": 500, "idle-producers": 32}),
    **shapes_in("vectors", ("vectors.cc",), {"pushed-vectors": 49, "reserved-vectors": 1_000}),
}


def limit(held: Held) -> float:
    """Near the larger peer, unless that is jemalloc and it is far above glibc."""
    glibc, jemalloc = held["glibc"], held["jemalloc"]
    return min(1.25 * max(glibc, jemalloc) + 4 * MEBIBYTE, 3 * glibc + 16 * MEBIBYTE)


def shape_bounds(by_shape: Mapping[str, Held], steps: Sequence[str]) -> list[Bound]:
    if not steps:
        return []
    bounds, ratios = [], []
    for name, held in by_shape.items():
        step = max(steps, key=held.__getitem__)
        bounds.append(Bound(f"{name}, worst step: {step} / limit", held[step] / limit(held),
                            "at most", 1))
        ratios.append(held[step] / min(held["glibc"], held["jemalloc"]))
    return [*bounds, Bound(f"Mean of {len(ratios)} shapes: worst step / leaner peer",
                           geometric_mean(ratios), "at most", 1)]


def chosen(suite: Suite) -> dict[str, Program]:
    return {name: PROGRAMS[name] for name in chosen_from(PROGRAMS, suite.chosen)}


def measure_shape(suite: Suite, name: str, program: Program) -> Held:
    cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:CORES]))
    trials = [replace(suite.trial(program, each), client=("taskset", "--cpu-list", cores))
              for each in suite.as_shipped(*FOR_SERVERS)]
    return {label: figures["held_bytes"] for label, figures in suite.untimed(name, trials).items()}


def measure(suite: Suite) -> None:
    by_shape = {name: measure_shape(suite, name, each) for name, each in chosen(suite).items()}
    suite.report.memory(
        "Memory held, MiB:", "Shape",
        {name: {**held, "limit": limit(held)} for name, held in by_shape.items()},
        {**{each.label: each.label for each in suite.as_shipped(*FOR_SERVERS)}, "limit": "Limit"})
    suite.report.judge(*shape_bounds(by_shape, suite.steps()))


SHAPES = Section("shapes", "Shapes of servers' heaps",
                 lambda suite: suite.builds(chosen(suite).values(), FOR_SERVERS), measure,
                 needs=("glibc", "jemalloc"), programs=tuple(PROGRAMS))
