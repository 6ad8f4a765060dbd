"""A region against glibc's obstack, on the pattern of a DWARF reader."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import ratio_bound
from bench.contenders import rebuilt
from bench.program import Program
from bench.report import Quantity
from bench.suite import Section, Suite

REGION = Program("region", (2, 10), drivers=("dwarf_reader.c",), libraries=("-pthread",))
OBSTACK = replace(REGION, name="obstack", flags=("-DUSE_OBSTACK",))
PASSES = (Quantity("first_seconds", "First pass", "ms", 1e-3, 2),
          Quantity("repeat_seconds", "Later passes", "ms", 1e-3, 2))


def measure(suite: Suite) -> None:
    # Most of obstack's time is in its allocator's page faults, so it gets other allocators too.
    allocators = suite.only("glibc", "runtime")
    obstacks = [replace(suite.trial(OBSTACK, side), label=f"obstack on {side.label}")
                .with_arguments("1") for side in allocators]
    linked = rebuilt("linked", suite.installation)
    regions = [replace(suite.trial(REGION, linked), label=label).with_arguments(threads)
               for label, threads in (("region", "1"), ("region, two threads", "2"))]
    times = suite.interleaved("regions", regions + obstacks, 3 * suite.rounds)
    suite.report.comparison("Elapsed time of 535,000 allocations and one destroy:", times,
                            "obstack on glibc", *PASSES)
    for quantity in PASSES:
        standing = times.standing(quantity.figure)
        fastest = min((trial.label for trial in obstacks), key=standing.__getitem__)
        suite.report.judge(
            ratio_bound(quantity.title, times, quantity.figure, "region", fastest, 1.1),
            ratio_bound(quantity.title, times, quantity.figure, "region", "region, two threads",
                        1.7, "at least"))


REGIONS = Section("regions", "Regions",
                  lambda suite: [suite.build(OBSTACK, "plain"), suite.build(REGION, "linked")],
                  measure, needs=("glibc", "runtime"))
