"""Instructions for one constant-size allocate and free."""

from __future__ import annotations

from bench.bounds import Bound
from bench.contenders import Contender, best_peer
from bench.observe import instructions
from bench.program import Program
from bench.suite import Section, Suite

PAIRS = Program("pairs", (20_000, 200_000), drivers=("pairs.cc",))
LOOPS = {
    "malloc, free": ("pair-malloc", "pair-nothing"),
    "new, delete": ("pair-new", "pair-nothing"),
    "malloc, free in a ring": ("ring-malloc", "ring-nothing"),
    "new, delete in a ring": ("ring-new", "ring-nothing"),
}


def per_pair(suite: Suite, contender: Contender) -> dict[str, float]:
    counts = instructions(suite.trial(PAIRS, contender))
    suite.report.samples[f"fast-path/{contender.label}"] = counts
    return {what: (counts[loop] - counts[empty]) / PAIRS.size(suite.input)
            - 2 * contender.shim_instructions for what, (loop, empty) in LOOPS.items()}


def measure(suite: Suite) -> None:
    table = {contender.label: per_pair(suite, contender) for contender in suite.contenders}
    suite.report.table(
        "Instructions for each 48-byte object, less those of the loop and of any shim:",
        ["Contender", *LOOPS],
        ([name, *(f"{count:.1f}" for count in row.values())] for name, row in table.items()))
    for what in LOOPS:
        counts = {name: row[what] for name, row in table.items()}
        peer = best_peer(counts)
        for name in suite.steps("plugin", "profile"):
            suite.report.judge(Bound(f"Instructions, {what}: {name} / {peer}",
                                     counts[name] / counts[peer], "at most", 0.6))


FAST_PATH = Section("fast-path", "Allocate and free, in instructions",
                    lambda suite: suite.builds([PAIRS]), measure, packages=("valgrind",))
