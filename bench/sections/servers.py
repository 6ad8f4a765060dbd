"""The memory of two real servers while their data grows, changes and goes."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bench.bounds import Bound
from bench.contenders import FOR_SERVERS, Contender, with_setting
from bench.debian import SourcePackage, source_version
from bench.program import Program
from bench.suite import Medians, Section, Suite


def redis_headers(_tree: Path) -> Mapping[str, str]:
    return {"release.h": "".join(f'#define REDIS_{name} "0"\n'
                                 for name in ("GIT_SHA1", "GIT_DIRTY", "BUILD_ID"))}


def leveldb_headers(tree: Path) -> Mapping[str, str]:
    """db_bench takes only two functions from testutil.h, whose other parts need GoogleTest."""
    present = ("HAVE_FDATASYNC", "HAVE_O_CLOEXEC", "HAVE_SNAPPY")
    config = re.sub(r"#cmakedefine01 (\w+)",
                    lambda match: f"#define {match[1]} {int(match[1] in present)}",
                    (tree / "port/port_config.h.in").read_text())
    return {"port/port_config.h": config,
            "util/testutil.h": '#include "leveldb/slice.h"\n#include "util/random.h"\n'
                               "namespace leveldb::test {\n"
                               "Slice RandomString(Random*, int, std::string*);\n"
                               "Slice CompressibleString(Random*, double, size_t, std::string*);\n"
                               "}\n"}


# What `make MALLOC=libc redis-server` compiles: no allocator is named, so it calls malloc.
REDIS = Program(
    "redis", (200_000, 2_000_000), package=SourcePackage("redis", "5:7.0.15-1~deb12u10"),
    sources=("src/*.c", "deps/lua/src/*.c", "deps/hdr_histogram/hdr_histogram.c",
             *(f"deps/hiredis/{name}.c" for name in "alloc async hiredis net read sds".split())),
    exclude=r"^(ae_.*|cli_common|redis-cli|redis-benchmark|redisassert|lua|luac|print)\.c$",
    includes=("deps/hiredis", "deps/lua/src", "deps/hdr_histogram"),
    flags=("-std=gnu11", "-DREDIS_STATIC=", "-DLUA_ANSI", "-DENABLE_CJSON_GLOBAL",
           "-DLUA_USE_MKSTEMP", '-DHDR_MALLOC_INCLUDE="hdr_redis_malloc.h"'),
    libraries=("-lm", "-ldl", "-pthread"), headers=redis_headers, client="servers/redis_client.c")

LEVELDB = Program(
    "leveldb", (40_000, 400_000), package=SourcePackage("leveldb", "1.23-4"),
    sources=("db/*.cc", "table/*.cc", "util/*.cc", "benchmarks/db_bench.cc"),
    exclude=r"_test\.cc$|windows|^(c|dumpfile|leveldbutil|repair)\.cc$",
    drivers=("servers/leveldb_phases.cc",), includes=(".", "include"),
    flags=("-DNDEBUG", "-DLEVELDB_PLATFORM_POSIX"), libraries=("-lsnappy", "-pthread"),
    headers=leveldb_headers, size_option="--num=",
    arguments=("--benchmarks=fillrandom,overwrite,readrandom,deleterandom,compact,readhot",
               "--db=db", "--value_size=400", "--reads=120000", "--bloom_bits=10",
               f"--cache_size={128 << 20}", f"--write_buffer_size={32 << 20}"))

PROGRAMS = (REDIS, LEVELDB)
REDIS_MOMENTS = {"high_water": "Peak", "filled": "Filled", "overwritten": "Overwritten",
                 "deleted": "After the deletions", "flushed": "15 s after FLUSHALL"}
LEVELDB_MOMENTS = {"high_water": "Peak", "fillrandom": "Filled", "overwrite": "Overwritten",
                   "readrandom": "Read", "deleterandom": "After the deletions",
                   "compact": "Compacted"}


def with_background_thread(contender: Contender) -> Contender:
    if contender.name == "jemalloc":
        return with_setting(contender, "background", "MALLOC_CONF", "background_thread:true")
    return with_setting(contender, "background", "CALLSITE_OPTIONS", "background")


def with_peaks(held: Medians, moments: Collection[str]) -> Medians:
    """The kernel updates its high-water mark from a rough count, so a reading can lie above it."""
    return {label: {**figures, "high_water": max(figures[moment] for moment in moments)}
            for label, figures in held.items()}


def against_jemalloc(what: str, held: Medians, figure: str, steps: Sequence[str],
                     suffix: str = "") -> list[Bound]:
    peer = f"jemalloc{suffix}"
    return [Bound(f"{what}: {step}{suffix} / {peer}",
                  held[step + suffix][figure] / held[peer][figure], "at most", 1) for step in steps]


def caption(suite: Suite, program: Program) -> str:
    return (f"{program.name} {source_version(suite.workspace.tree(program))} with "
            f"{program.size(suite.input):,} keys, resident MiB:")


def measure_redis(suite: Suite) -> None:
    steps = suite.steps()
    # The last step includes the others, and stands for them with the background setting.
    doubled = ["jemalloc", *steps[-1:]]
    trials = [*(suite.trial(REDIS, each) for each in suite.as_shipped(*FOR_SERVERS)),
              *(suite.trial(REDIS, with_background_thread(each))
                for each in suite.as_shipped(*doubled))]
    # The clients take turns, and overlap only in their last wait.
    held = with_peaks(suite.untimed("redis", trials, rounds=1, at_once=True), REDIS_MOMENTS)
    suite.report.memory(caption(suite, REDIS), "Contender", held, REDIS_MOMENTS)
    if inert := [name for name in doubled
                 if held[f"{name}-background"]["threads"] <= held[name]["threads"]]:
        suite.report.text(f"The background setting added no thread under {', '.join(inert)}.")
    suite.report.judge(
        *against_jemalloc("redis at the peak", held, "high_water", steps),
        *against_jemalloc("redis after the deletions", held, "deleted", steps),
        *against_jemalloc("redis after FLUSHALL", held, "flushed", steps[-1:], "-background"))


def measure_leveldb(suite: Suite) -> None:
    # db_bench writes its progress to stderr.
    trials = [replace(suite.trial(LEVELDB, each), may_warn=True)
              for each in suite.as_shipped(*FOR_SERVERS)]
    held, steps = with_peaks(suite.untimed("leveldb", trials), LEVELDB_MOMENTS), suite.steps()
    suite.report.memory(caption(suite, LEVELDB), "Contender", held, LEVELDB_MOMENTS)
    suite.report.judge(
        *against_jemalloc("leveldb at the peak", held, "high_water", steps),
        *against_jemalloc("leveldb after the deletions", held, "deleterandom", steps))


def measure_servers(suite: Suite) -> None:
    for program in suite.among(PROGRAMS):
        (measure_redis if program is REDIS else measure_leveldb)(suite)


SERVERS = Section("servers", "Real servers",
                  lambda suite: suite.builds(suite.among(PROGRAMS), FOR_SERVERS), measure_servers,
                  packages=("libsnappy-dev",), needs=("jemalloc",),
                  programs=tuple(program.name for program in PROGRAMS))
