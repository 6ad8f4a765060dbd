"""What a pool for each site gains in fragmentation, and costs when sites are many."""

from __future__ import annotations

from bench.contenders import PEERS
from bench.program import Program
from bench.report import MEBIBYTE
from bench.suite import Section, Suite, best_peer, rungs

TWO_SITES = Program("survivors", (4_000, 40_000), drivers=("survivors.c",),
                    flags=("-D_GNU_SOURCE",), libraries=("-ldl",))
# Functions that happen to use the same sizes must not be folded into one.
MANY_SITES = Program("many_sites", (4, 64), drivers=("many_sites.c",), flags=("-fno-ipa-icf",),
                     libraries=("-pthread",))
UNTRAINED = (*PEERS, "runtime", "plugin")


def measure_survivors(suite: Suite) -> None:
    samples = suite.sample("survivors", suite.trials(TWO_SITES, UNTRAINED), rounds=1)
    sharing, left = suite.values(samples, "sharing"), suite.values(samples, "resident_bytes")
    peer = best_peer(left)
    suite.report.table(
        "Two sites of 48 bytes, interleaved 50 to 1, after the bulk is freed and trimmed:",
        ["Contender", "Survivors that shared a line", "Resident, MiB", f"/ {peer}"],
        ([name, f"{sharing[name]:.2%}", f"{size / MEBIBYTE:.1f}", f"{size / left[peer]:.3f}"]
         for name, size in left.items()))
    for name in rungs(left, ["plugin"]):
        suite.report.target(f"Share of survivors that shared a line: {name}", sharing[name],
                            "under", 0.01)
        suite.report.target(f"Resident after trimming: {name} / {peer}", left[name] / left[peer],
                            "at most", 0.25)


def measure_many_sites(suite: Suite) -> None:
    samples = suite.sample("many-sites", suite.trials(MANY_SITES, UNTRAINED), rounds=1)
    resident = suite.values(samples, "resident_bytes")
    suite.report.table(
        f"{MANY_SITES.size(suite.input)} threads, each with 3 live objects from each of 10,000 "
        "sites:", ["Contender", "Resident, MiB", "/ jemalloc"],
        ([name, f"{size / MEBIBYTE:.1f}", f"{size / resident['jemalloc']:.3f}"]
         for name, size in resident.items()))
    for name in rungs(resident, ["plugin"]):
        suite.report.target(f"Memory with 10,000 sites: {name} / jemalloc",
                            resident[name] / resident["jemalloc"], "at most", 1.5)


SURVIVORS = Section("survivors", "Survivors among freed objects",
                    lambda suite: suite.builds([TWO_SITES], UNTRAINED), measure_survivors)
SITES = Section("many-sites", "Many sites", lambda suite: suite.builds([MANY_SITES], UNTRAINED),
                measure_many_sites, needs=("jemalloc",))
