"""What packing hot data gains: a smaller hot set, and fewer cache misses."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import ratio_bound
from bench.contenders import PEERS, best_peer
from bench.program import Program
from bench.report import MEBIBYTE, Quantity
from bench.suite import FEW_ROUNDS, Section, Suite
from bench.trial import Trial
from bench.workloads import JSONCPP

TRAIL = 15
SERVICE = Program("lookup", (30_000, 30_000), drivers=("lookup.cc",), arguments=(str(TRAIL),))
# With its bucket, an account takes 24 bytes of cache when packed and 72 when not.
ACCOUNTS = {"a 512 KiB cache": 16_000, "4 MiB of a shared cache": 100_000,
            "a 32 MiB cache": 500_000}
TOUCHED = Quantity("hot_bytes", "Touched", "MiB", MEBIBYTE)
REQUEST = Quantity("seconds_per_request", "A request", "ns", 1e-9)


def measure_hot_set(suite: Suite) -> None:
    trials = [replace(trial.with_arguments("--hot-set"), small_pages=True)
              for trial in suite.trials(JSONCPP)]
    hot = suite.interleaved("hot-set", trials, FEW_ROUNDS)
    peer = best_peer(hot.standing(TOUCHED.figure))
    suite.report.comparison(
        "Memory that jsoncpp touches while it serves requests, with huge pages off for all:", hot,
        peer, TOUCHED)
    for name in suite.steps("profile"):
        suite.report.judge(ratio_bound("Hot set", hot, TOUCHED.figure, name, peer, 0.25))


def sized(trial: Trial, trail: int, accounts: int) -> Trial:
    return replace(trial, command=[trial.command[0], str(trail), str(accounts)])


def measure_lookup(suite: Suite) -> None:
    for cache, accounts in ACCOUNTS.items():
        trials = [sized(trial, TRAIL, accounts) for trial in suite.trials(SERVICE)]
        packed = sized(suite.trials(SERVICE, PEERS)[-1], 0, accounts)
        trials.append(replace(packed, label=f"{packed.label}, no trails"))
        cost = suite.interleaved(f"lookup/{accounts}", trials)
        peer = best_peer(cost.standing(REQUEST.figure))
        suite.report.comparison(
            f"{accounts:,} accounts, sized for {cache}. The row with no trails shows what perfect "
            "packing would give that allocator.", cost, peer, REQUEST)
        for name in suite.steps("profile"):
            suite.report.judge(ratio_bound(f"Time for a request, in {cache}", cost, REQUEST.figure,
                                           peer, name, 1.5, "at least"))


HOT_SET = Section("hot-set", "Hot set", lambda suite: suite.builds([JSONCPP]), measure_hot_set)
LOOKUP = Section("lookup", "Lookup service", lambda suite: suite.builds([SERVICE]), measure_lookup)
