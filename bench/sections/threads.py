"""Micro-benchmarks with two threads."""

from __future__ import annotations

from bench.program import Program
from bench.report import MEBIBYTE
from bench.suite import Section, Suite, best_peer, rungs

# Live data is the same at any length, so memory may differ only by a huge page for each thread.
GROWTH_LIMIT_MIB = 4


def threaded(name: str, turns: int) -> Program:
    return Program(name, (turns // 10, turns), drivers=(f"{name}.c",), libraries=("-pthread",))


BENCHMARKS = {
    "Churn": threaded("churn", 10_000_000),
    "Producer and consumer": threaded("handoff", 4_000_000),
    "False sharing": threaded("false_sharing", 3_000_000),
}


def measure_one(suite: Suite, title: str, program: Program) -> None:
    samples = suite.sample(f"threads/{program.name}", suite.trials(program))
    short = suite.sample(f"threads/{program.name}/short",
                         [suite.trial(program, side, "train") for side in suite.contenders])
    time, peak = suite.values(samples, "wall_seconds"), suite.values(samples, "peak_bytes")
    growth = {name: (peak[name] - size) / MEBIBYTE
              for name, size in suite.values(short, "peak_bytes").items()}
    peer = best_peer(time)
    suite.report.table(
        f"{title}. Growth is the peak less that of a run a tenth as long.",
        ["Contender", "Elapsed, ms", f"/ {peer}", "Peak, MiB", "Growth, MiB"],
        ([name, f"{time[name] * 1e3:.0f}", f"{time[name] / time[peer]:.3f}",
          f"{peak[name] / MEBIBYTE:.1f}", f"{growth[name]:.1f}"] for name in time))
    for name in rungs(time)[-1:]:
        suite.report.target(f"{title}, time: {name} / {peer}", time[name] / time[peer],
                            "at most", 1)
        suite.report.target(f"{title}, growth in MiB: {name}", growth[name], "at most",
                            GROWTH_LIMIT_MIB)


def measure(suite: Suite) -> None:
    for title, program in BENCHMARKS.items():
        measure_one(suite, title, program)


THREADS = Section("threads", "Two threads", lambda suite: suite.builds(BENCHMARKS.values()),
                  measure)
