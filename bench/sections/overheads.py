"""Cases in which callsite has nothing to gain, and must lose nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bench.builds import Build
from bench.contenders import PEERS, Contender
from bench.program import Program
from bench.report import MEBIBYTE
from bench.suite import Section, Suite, Values, rungs, with_arguments
from bench.workloads import JSONCPP

LIBRARY = replace(JSONCPP, name="jsoncpp-shared", library_of=JSONCPP)
IDLE = Program("idle", (1, 1), drivers=("idle.c",))
IDLE_CONTENDERS = (*PEERS, "runtime", "plugin")
GROW = Program("grow", (32, 512), drivers=("grow.c",))
GROW_CONTENDERS = ("glibc", "runtime", "plugin")


def compare(suite: Suite, what: str, time: Values, memory: Values, peer: str,
            limit: float) -> None:
    suite.report.table(
        f"{what}:", ["Contender", "Time, ms", f"/ {peer}", "Memory, MiB", f"/ {peer}"],
        ([name, f"{time[name] * 1e3:.2f}", f"{time[name] / time[peer]:.3f}",
          f"{memory[name] / MEBIBYTE:.2f}", f"{memory[name] / memory[peer]:.3f}"] for name in time))
    for name in rungs(time):
        for figure, values in (("time", time), ("memory", memory)):
            suite.report.target(f"{what}, {figure}: {name} / {peer}", values[name] / values[peer],
                                "at most", limit)


def measure_start(suite: Suite) -> None:
    samples = suite.sample("start", suite.trials(IDLE, IDLE_CONTENDERS), 20 * suite.rounds)
    compare(suite, "Doing nothing", suite.values(samples, "wall_seconds"),
            suite.values(samples, "resident_bytes"), "jemalloc", 1)


def measure_realloc(suite: Suite) -> None:
    for mode, how in (("double", "by doubling"), ("step", "by 1 MiB steps")):
        trials = [with_arguments(trial, mode) for trial in suite.trials(GROW, GROW_CONTENDERS)]
        samples = suite.sample(f"realloc/{mode}", trials)
        compare(suite, f"Growing to {GROW.size(suite.input)} MiB {how}",
                suite.values(samples, "cpu_seconds"), suite.values(samples, "peak_bytes"),
                "glibc", 1.25)


def library_variants(suite: Suite) -> Sequence[str]:
    return ["plain", *(contender.variant for contender in suite.only("plugin", "profile"))]


def measure_library(suite: Suite) -> None:
    sides = [Contender(variant, variant) for variant in library_variants(suite)]
    trials = [suite.trial(LIBRARY, side) for side in (*sides, Contender("plain again"))]
    time = suite.values(suite.sample("library", trials), "cpu_seconds")
    counts = {side.name: suite.runner.instructions(suite.trial(LIBRARY, side, "train"))["rest"]
              for side in sides}
    suite.report.samples["library/instructions"] = counts
    suite.report.table(
        "jsoncpp as a shared library, in a plain program on glibc's allocator:",
        ["Library", "CPU time / plain", "Instructions / plain"],
        ([name, f"{seconds / time['plain']:.3f}",
          f"{counts[name] / counts['plain']:.4f}" if name in counts else ""]
         for name, seconds in time.items()))
    for name in rungs(time):
        suite.report.target(f"Library without the runtime, time: {name} / plain",
                            time[name] / time["plain"], "at most", 1.02)


START = Section("start", "Start-up", lambda suite: suite.builds([IDLE], IDLE_CONTENDERS),
                measure_start, needs=("jemalloc",))
REALLOC = Section("realloc", "One growing buffer",
                  lambda suite: suite.builds([GROW], GROW_CONTENDERS), measure_realloc,
                  needs=("glibc",))
NO_RUNTIME = Section("library", "A rebuilt library without the runtime",
                     lambda suite: [Build(LIBRARY, variant) for variant in library_variants(suite)],
                     measure_library, packages=("valgrind",), needs=("plugin",))
