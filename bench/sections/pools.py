"""What a pool for each site gains in fragmentation, and costs when sites are many."""

from __future__ import annotations

from bench.bounds import Bound, ratio_bound
from bench.contenders import UNTRAINED, best_peer
from bench.program import Program
from bench.report import RESIDENT
from bench.suite import FEW_ROUNDS, Section, Suite

TWO_SITES = Program("survivors", (4_000, 40_000), drivers=("survivors.c",),
                    flags=("-D_GNU_SOURCE",), libraries=("-ldl",))
# Functions that happen to use the same sizes must not be folded into one.
MANY_SITES = Program("many_sites", (4, 64), drivers=("many_sites.c",), flags=("-fno-ipa-icf",),
                     libraries=("-pthread",))


def measure_survivors(suite: Suite) -> None:
    left = suite.interleaved("survivors", suite.trials(TWO_SITES, UNTRAINED), FEW_ROUNDS)
    peer = best_peer(left.standing(RESIDENT.figure))
    suite.report.table(
        "Two sites of 48 bytes, interleaved 50 to 1, after the bulk is freed and trimmed:",
        ["Contender", "Survivors that shared a line", "Resident, MiB", f"/ {peer}"],
        ([label, f"{left.typical('sharing', label):.2%}", RESIDENT.show(left, label),
          str(left.ratio(RESIDENT.figure, label, peer))] for label in left.labels))
    for name in suite.steps("plugin"):
        suite.report.judge(
            Bound(f"Share of survivors that shared a line: {name}", left.typical("sharing", name),
                  "under", 0.01),
            ratio_bound("Resident after trimming", left, RESIDENT.figure, name, peer, 0.25))


def measure_many_sites(suite: Suite) -> None:
    held = suite.interleaved("many-sites", suite.trials(MANY_SITES, UNTRAINED), FEW_ROUNDS)
    suite.report.comparison(f"{MANY_SITES.size(suite.input)} threads, each with 3 live objects "
                            "from each of 10,000 sites:", held, "jemalloc", RESIDENT)
    for name in suite.steps("plugin"):
        suite.report.judge(
            ratio_bound("Memory with 10,000 sites", held, RESIDENT.figure, name, "jemalloc", 1.5))


SURVIVORS = Section("survivors", "Survivors among freed objects",
                    lambda suite: suite.builds([TWO_SITES], UNTRAINED), measure_survivors)
SITES = Section("many-sites", "Many sites", lambda suite: suite.builds([MANY_SITES], UNTRAINED),
                measure_many_sites, needs=("jemalloc",))
