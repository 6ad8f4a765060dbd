"""Cases in which callsite has nothing to gain, and must lose nothing."""

from __future__ import annotations

from dataclasses import replace
from statistics import median

from bench.bounds import Bound, ratio_bound
from bench.contenders import UNTRAINED, Contender
from bench.observe import instructions, private_bytes_at_output
from bench.program import Program
from bench.ratios import Comparison
from bench.report import CPU, ELAPSED, PEAK, RESIDENT, Quantity
from bench.sections.costs import variants
from bench.suite import Section, Suite
from bench.trial import Trial
from bench.workloads import JSONCPP

LIBRARY = replace(JSONCPP, name="jsoncpp-shared", library_of=JSONCPP)
IDLE = Program("idle", (1, 1), drivers=("idle.c",))
GROW = Program("grow", (32, 512), drivers=("grow.c",))
# glibc moves a large buffer's pages, where the other peers copy them.
GROW_CONTENDERS = ("glibc", "runtime", "plugin")


def compare(suite: Suite, what: str, comparison: Comparison, peer: str, limit: float,
            *quantities: Quantity) -> None:
    suite.report.comparison(f"{what}:", comparison, peer, *quantities)
    suite.report.judge(*(
        ratio_bound(f"{what}. {quantity.title}", comparison, quantity.figure, name, peer, limit)
        for name in suite.steps("runtime", "plugin") for quantity in quantities))


def measure_short_command(suite: Suite) -> None:
    sides = [suite.only(name)[0] for name in ("glibc", "runtime")]
    trials = [Trial(side.label, ["/bin/ls", "/"], side.environment) for side in sides]
    times = suite.interleaved("start/ls", trials, 80 * suite.rounds)
    suite.report.comparison("`ls /`:", times, "glibc", ELAPSED)
    plain, preloaded = (median(private_bytes_at_output(trial) for _ in range(suite.rounds)) / 1024
                        for trial in trials)
    suite.report.judge(
        ratio_bound("`ls /`. Elapsed time", times, ELAPSED.figure, "runtime", "glibc", 1.25),
        Bound("`ls /`. KiB of private memory beyond glibc's", preloaded - plain, "at most", 200))


def measure_start(suite: Suite) -> None:
    start = suite.interleaved("start", suite.trials(IDLE, UNTRAINED), 20 * suite.rounds)
    compare(suite, "Doing nothing", start, "jemalloc", 1, ELAPSED, RESIDENT)
    if suite.only("glibc") and suite.only("runtime"):
        measure_short_command(suite)


def measure_realloc(suite: Suite) -> None:
    for mode, how in (("double", "by doubling"), ("step", "by 1 MiB steps")):
        trials = [trial.with_arguments(mode) for trial in suite.trials(GROW, GROW_CONTENDERS)]
        compare(suite, f"Growing to {GROW.size(suite.input)} MiB {how}",
                suite.together(f"realloc/{mode}", trials), "glibc", 1.25, CPU, PEAK)


def measure_library(suite: Suite) -> None:
    sides = [Contender(variant, variant=variant) for variant in variants(suite)]
    time = suite.together("library", [suite.trial(LIBRARY, side) for side in sides],
                          2 * suite.rounds)
    counts = {side.label: instructions(suite.trial(LIBRARY, side, "train"))["rest"]
              for side in sides}
    suite.report.samples["library/instructions"] = counts
    suite.report.table(
        "jsoncpp as a shared library, in a plain program on glibc's allocator:",
        ["Library", "CPU time / plain", "Instructions / plain"],
        ([label, str(time.ratio(CPU.figure, label, "plain")),
          f"{counts[label] / counts['plain']:.4f}" if label in counts else ""]
         for label in time.labels))
    for name in variants(suite)[1:]:
        suite.report.judge(
            ratio_bound("Library without the runtime", time, CPU.figure, name, "plain", 1.02))


START = Section("start", "Start-up", lambda suite: suite.builds([IDLE], UNTRAINED), measure_start,
                needs=("jemalloc",))
REALLOC = Section("realloc", "One growing buffer",
                  lambda suite: suite.builds([GROW], GROW_CONTENDERS), measure_realloc,
                  needs=("glibc",))
NO_RUNTIME = Section("library", "A rebuilt library without the runtime",
                     lambda suite: [suite.build(LIBRARY, variant) for variant in variants(suite)],
                     measure_library, packages=("valgrind",), needs=("plugin",))
