"""What packing hot data gains: a smaller hot set, and fewer cache misses."""

from __future__ import annotations

from dataclasses import replace

from bench.contenders import PEERS
from bench.measure import Trial
from bench.program import Program
from bench.report import MEBIBYTE
from bench.suite import Section, Suite, best_peer, rungs, with_arguments
from bench.workloads import JSONCPP

TRAIL = 15
SERVICE = Program("lookup", (30_000, 30_000), drivers=("lookup.cc",), arguments=(str(TRAIL),))
# With its bucket, an account takes 24 bytes of cache when packed and 72 when not.
ACCOUNTS = {"a 512 KiB cache": 16_000, "4 MiB of a shared cache": 100_000,
            "a 32 MiB cache": 500_000}


def measure_hot_set(suite: Suite) -> None:
    trials = [replace(with_arguments(trial, "--hot-set"), small_pages=True)
              for trial in suite.trials(JSONCPP)]
    hot = suite.values(suite.sample("hot-set", trials, rounds=1), "hot_bytes")
    peer = best_peer(hot)
    suite.report.table(
        "Memory that jsoncpp touches while it serves requests, with huge pages off:",
        ["Contender", "MiB", f"/ {peer}"],
        ([name, f"{size / MEBIBYTE:.1f}", f"{size / hot[peer]:.3f}"] for name, size in hot.items()))
    for name in rungs(hot, ["profile"]):
        suite.report.target(f"Hot set: {name} / {peer}", hot[name] / hot[peer], "at most", 0.25)


def sized(trial: Trial, trail: int, accounts: int) -> Trial:
    return replace(trial, command=[trial.command[0], str(trail), str(accounts)])


def measure_lookup(suite: Suite) -> None:
    for cache, accounts in ACCOUNTS.items():
        trials = [sized(trial, TRAIL, accounts) for trial in suite.trials(SERVICE)]
        control = sized(suite.trials(SERVICE, PEERS)[-1], 0, accounts)
        trials.append(replace(control, label=f"{control.label}, no trails"))
        samples = suite.sample(f"lookup/{accounts}", trials, suite.half_rounds)
        cost = suite.values(samples, "seconds_per_request")
        peer = best_peer(cost)
        suite.report.table(
            f"{accounts:,} accounts, sized for {cache}. The last row has no trails, "
            "so it shows what perfect packing would give that allocator.",
            ["Contender", "Million requests a second", f"/ {peer}"],
            ([name, f"{1e-6 / seconds:.1f}", f"{cost[peer] / seconds:.3f}"]
             for name, seconds in cost.items()))
        for name in rungs(cost, ["profile"]):
            suite.report.target(f"Lookup throughput in {cache}: {name} / {peer}",
                                cost[peer] / cost[name], "at least", 1.5)


HOT_SET = Section("hot-set", "Hot set", lambda suite: suite.builds([JSONCPP]), measure_hot_set)
LOOKUP = Section("lookup", "Lookup service", lambda suite: suite.builds([SERVICE]), measure_lookup)
