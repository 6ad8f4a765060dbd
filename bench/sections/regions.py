"""A region against glibc's obstack, on the pattern of a DWARF reader."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import ratio_bound
from bench.contenders import rebuilt
from bench.program import Program
from bench.report import Quantity
from bench.suite import Section, Suite
from bench.trial import Trial

REGION = Program("region", (2, 10), drivers=("dwarf_reader.c",), libraries=("-pthread",))
OBSTACK = replace(REGION, name="obstack", flags=("-DUSE_OBSTACK",))
# Starting a thread takes a tenth of one pass or more, which would hide how a region scales.
LONG = replace(REGION, name="long-region", flags=("-DLAPS=16",))
PASSES = (Quantity("first_seconds", "First pass", "ms", 1e-3, 2),
          Quantity("repeat_seconds", "Later passes", "ms", 1e-3, 2))


def on_threads(suite: Suite, program: Program) -> list[Trial]:
    linked = rebuilt("linked", suite.installation)
    return [replace(suite.trial(program, linked), label=label).with_arguments(threads)
            for label, threads in (("region", "1"), ("region, two threads", "2"))]


def measure_scaling(suite: Suite) -> None:
    times = suite.interleaved("regions/long", on_threads(suite, LONG))
    suite.report.comparison("The same with 16 times as many allocations:", times, "region", *PASSES)
    for quantity in PASSES:
        suite.report.judge(ratio_bound(quantity.title, times, quantity.figure, "region",
                                       "region, two threads", 1.7, "at least"))


def measure(suite: Suite) -> None:
    # Most of obstack's time is in its allocator's page faults, so it gets other allocators too.
    allocators = suite.only("glibc", "runtime")
    obstacks = [replace(suite.trial(OBSTACK, side), label=f"obstack on {side.label}")
                .with_arguments("1") for side in allocators]
    times = suite.interleaved("regions", on_threads(suite, REGION) + obstacks, 3 * suite.rounds)
    suite.report.comparison("Elapsed time of 535,000 allocations and one destroy:", times,
                            "obstack on glibc", *PASSES)
    for quantity in PASSES:
        standing = times.standing(quantity.figure)
        fastest = min((trial.label for trial in obstacks), key=standing.__getitem__)
        suite.report.judge(
            ratio_bound(quantity.title, times, quantity.figure, "region", fastest, 1.1))
    measure_scaling(suite)


REGIONS = Section("regions", "Regions",
                  lambda suite: [suite.build(OBSTACK, "plain"), suite.build(REGION, "linked"),
                                 suite.build(LONG, "linked")],
                  measure, needs=("glibc", "runtime"))
