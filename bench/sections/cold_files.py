"""The RAM of real services whose cold data has left for files, and what that costs."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import Bound
from bench.builds import Build
from bench.contenders import PEERS, Contender, best_peer, with_setting
from bench.program import Program
from bench.ratios import again
from bench.sections import servers
from bench.suite import Medians, Section, Suite
from bench.trial import Trial
from bench.workloads import JSONCPP

REDIS = replace(servers.REDIS, client="servers/redis_cache.c", arguments=("newest",),
                has_window=True)
LEVELDB = replace(
    servers.LEVELDB, has_window=True,
    arguments=("--benchmarks=fillrandom,compact,readrandom,readhot,readhot",
               *servers.LEVELDB.arguments[1:]))
PROGRAMS = (REDIS, LEVELDB, JSONCPP)
MOMENTS = {"filled": "Serving", "released": "After release and more traffic"}
OURS = "profile-release"
# Of the files in the last five rounds of BGSAVE.
MOST_GROWTH = 1.05


def with_files(suite: Suite, suffix: str, options: str) -> Contender:
    """The files lie in the folder where the run starts."""
    return with_setting(suite.only("profile")[0], suffix, "CALLSITE_OPTIONS",
                        f"cold_dir=.,{options}")


def releasing(suite: Suite) -> Contender:
    ours = with_files(suite, "release", "background")
    return replace(ours, environment={**ours.environment,
                                      "BENCH_RELEASE": str(suite.installation.command)})


def against_jemalloc(suite: Suite, program: Program) -> list[Trial]:
    sides = (*suite.as_shipped("jemalloc"), releasing(suite))
    return [suite.trial(program, side) for side in sides]


def share(what: str, held: Medians, figure: str, limit: float, relation: str = "at most") -> Bound:
    return Bound(f"{what}: {OURS} / jemalloc", held[OURS][figure] / held["jemalloc"][figure],
                 relation, limit)


def serve_redis(suite: Suite, busy: str, moments: dict[str, str]) -> Medians:
    trials = [replace(trial, command=[trial.command[0], busy, trial.command[-1]])
              for trial in against_jemalloc(suite, REDIS)]
    trials.append(replace(trials[0], label=again("jemalloc")))
    held = suite.untimed(f"cold-files/redis/{busy}", trials, rounds=1, at_once=True)
    suite.report.memory(f"With traffic on the {busy} 5%: {servers.caption(suite, REDIS)}",
                        "Contender", held, moments)
    suite.report.table(
        "Its speed:", ["Contender", "Busy keys, thousand requests a second", "An idle key, µs"],
        ([label, f"{figures['requests_per_second'] / 1e3:.0f}",
          f"{figures['idle_read_seconds'] * 1e6:.0f}"] for label, figures in held.items()))
    return held


def measure_redis(suite: Suite) -> None:
    held = serve_redis(suite, "newest", {
        **MOMENTS, "saved": "The same after ten BGSAVEs", "disk_halfway": "Files after five",
        "disk_at_end": "Files after ten"})
    serve_redis(suite, "scattered", MOMENTS)
    speeds = [held[label]["requests_per_second"] for label in ("jemalloc", again("jemalloc"))]
    suite.report.judge(
        share("redis after release", held, "released", 0.5),
        share("redis after ten BGSAVEs", held, "saved", 0.6),
        Bound("Its files after ten BGSAVEs / after five",
              held[OURS]["disk_at_end"] / max(held[OURS]["disk_halfway"], 1), "at most",
              MOST_GROWTH),
        replace(share("Its throughput", held, "requests_per_second", 0.95, "at least"),
                spread=max(speeds) / min(speeds) - 1))


def measure_leveldb(suite: Suite) -> None:
    held = suite.untimed("cold-files/leveldb", [replace(trial, may_warn=True)
                                                for trial in against_jemalloc(suite, LEVELDB)])
    suite.report.memory(servers.caption(suite, LEVELDB), "Contender", held, MOMENTS)
    suite.report.judge(share("leveldb after release", held, "released", 0.7))


def measure_jsoncpp(suite: Suite) -> None:
    ours = [releasing(suite), with_files(suite, "pageout", "cold_advice=pageout")]
    held = suite.untimed("cold-files/jsoncpp",
                         [suite.trial(JSONCPP, side).with_arguments("--resident")
                          for side in (*suite.as_shipped(*PEERS), *ours)])
    suite.report.memory("jsoncpp, resident MiB:", "Contender", held, {"released": "Serving"})
    resident = {label: figures["released"] for label, figures in held.items()}
    peer = best_peer(resident)
    suite.report.judge(*(Bound(f"jsoncpp: {side.label} / {peer}",
                               resident[side.label] / resident[peer], "at most", 0.25)
                         for side in ours))


def builds(suite: Suite) -> list[Build]:
    return suite.builds(suite.among(PROGRAMS), ("jemalloc", "profile"))


def measure(suite: Suite) -> None:
    steps = {"redis": measure_redis, "leveldb": measure_leveldb, "jsoncpp": measure_jsoncpp}
    for program in suite.among(PROGRAMS):
        steps[program.name](suite)


COLD_FILES = Section("cold-files", "Cold data out of RAM", builds, measure,
                     packages=servers.SERVERS.packages, needs=("jemalloc", "profile"),
                     goal="memory")
