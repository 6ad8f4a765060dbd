"""Programs with two threads, on two cores."""

from __future__ import annotations

from bench.bounds import Bound, ratio_bound
from bench.contenders import best_peer
from bench.program import Program
from bench.ratios import Comparison
from bench.report import ELAPSED, MEBIBYTE, PEAK
from bench.suite import FEW_ROUNDS, Section, Suite
from bench.workloads import JANSSON

# Live data is the same at any length, so memory may differ only by a huge page for each thread.
GROWTH_LIMIT_MIB = 4


def threaded(name: str, turns: int) -> Program:
    return Program(name, (turns // 10, turns), drivers=(f"{name}.c",), libraries=("-pthread",))


BENCHMARKS = {
    "Churn": threaded("churn", 10_000_000),
    "Producer and consumer": threaded("handoff", 4_000_000),
    "False sharing": threaded("false_sharing", 3_000_000),
    "Threads that hand objects on and exit": threaded("relay", 10_000_000),
    "Mixed sizes across threads": threaded("mixed", 2_000_000),
}


def compare(suite: Suite, title: str, program: Program) -> Comparison:
    full = suite.interleaved(f"threads/{program.name}", suite.trials(program), 2 * suite.rounds)
    peer = best_peer(full.standing(ELAPSED.figure))
    suite.report.comparison(f"{title}:", full, peer, ELAPSED, PEAK)
    for name in suite.steps()[-1:]:
        suite.report.judge(ratio_bound(f"{title}, time", full, ELAPSED.figure, name, peer, 1))
    return full


def judge_growth(suite: Suite, title: str, program: Program, full: Comparison) -> None:
    short = suite.interleaved(f"threads/{program.name}/short",
                              [suite.trial(program, side, "train") for side in suite.contenders],
                              FEW_ROUNDS)
    for name in suite.steps()[-1:]:
        growth = full.typical(PEAK.figure, name) - short.typical(PEAK.figure, name)
        suite.report.judge(Bound(f"{title}, MiB more than a run a tenth as long: {name}",
                                 growth / MEBIBYTE, "at most", GROWTH_LIMIT_MIB))


def measure(suite: Suite) -> None:
    for title, program in BENCHMARKS.items():
        judge_growth(suite, title, program, compare(suite, title, program))
    compare(suite, JANSSON.name, JANSSON)


THREADS = Section("threads", "Two threads",
                  lambda suite: suite.builds([*BENCHMARKS.values(), JANSSON]), measure)
