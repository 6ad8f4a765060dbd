"""A region against glibc's obstack, on the pattern of a DWARF reader."""

from __future__ import annotations

from dataclasses import replace

from bench.builds import Build
from bench.contenders import Contender
from bench.program import Program
from bench.suite import Section, Suite, with_arguments

REGION = Program("region", (2, 10), drivers=("dwarf_reader.c",), libraries=("-pthread",))
OBSTACK = replace(REGION, name="obstack", flags=("-DUSE_OBSTACK",))
PASSES = {"first pass": "first_seconds", "later passes": "repeat_seconds"}


def measure(suite: Suite) -> None:
    # Most of obstack's time is in its allocator's page faults, so it gets the runtime too.
    (runtime,) = suite.only("runtime")
    obstacks = [Contender("obstack on glibc"), replace(runtime, name="obstack on the runtime")]
    trials = [with_arguments(suite.trial(OBSTACK, side), "1") for side in obstacks]
    for label, threads in (("region", "1"), ("region, two threads", "2")):
        linked = Contender(label, "linked", runtime.provider)
        trials.append(with_arguments(suite.trial(REGION, linked), threads))
    samples = suite.sample("regions", trials, 3 * suite.rounds)
    times = {what: suite.values(samples, figure) for what, figure in PASSES.items()}
    suite.report.table(
        "Elapsed milliseconds for 535,000 allocations and one destroy:", ["Contender", *PASSES],
        ([label, *(f"{time[label] * 1e3:.2f}" for time in times.values())] for label in samples))
    for what, time in times.items():
        seconds, faster = min((time[side.name], side.name) for side in obstacks)
        suite.report.target(f"Time, {what}: region / {faster}", time["region"] / seconds,
                            "at most", 1.1)
        suite.report.target(f"Region throughput, {what}: two threads / one",
                            time["region"] / time["region, two threads"], "at least", 1.7)


REGIONS = Section("regions", "Regions",
                  lambda suite: [Build(OBSTACK, "plain"), Build(REGION, "linked")], measure,
                  needs=("runtime",))
