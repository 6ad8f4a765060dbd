"""CPU time and peak memory of the real programs, under every contender."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import geometric_mean

from bench.contenders import LADDER, PEERS
from bench.measure import Samples
from bench.report import MEBIBYTE
from bench.suite import Section, Suite, Values, best_peer, rungs
from bench.workloads import SIX

Table = Mapping[str, Values]  # By program.
TWIN = "again"


def means(table: Table, programs: Sequence[str]) -> Values:
    return {name: geometric_mean(table[program][name] for program in programs)
            for name in table[programs[0]]}


def groups(table: Table) -> dict[str, list[str]]:
    six = [program.name for program in SIX]
    has_more = set(six) < set(table)
    return {**({"the six": six} if has_more else {}), f"all {len(table)}": list(table)}


def print_ratios(suite: Suite, caption: str, table: Table, peer: str, unit: str,
                 scale: float) -> None:
    rows = {**table, **{f"**mean, {group}**": means(table, programs)
                        for group, programs in groups(table).items()}}
    names = list(next(iter(table.values())))
    suite.report.table(
        caption, ["Program", f"{peer}, {unit}", *names],
        ([row, f"{values[peer] / scale:.1f}", *(f"{values[n] / values[peer]:.3f}" for n in names)]
         for row, values in rows.items()))


def judge_group(suite: Suite, group: str, programs: list[str], cpu: Table, peak: Table) -> None:
    time, memory, target = means(cpu, programs), means(peak, programs), suite.report.target
    peer = best_peer(time)
    for top in rungs(time)[-1:]:
        what = f"{top} / {peer}, {group}"
        target(f"CPU time, parity: {what}", time[top] / time[peer], "at most", 1)
        target(f"CPU time, goal: {what}", time[top] / time[peer], "at most", 0.9)
        worst = max(programs, key=lambda program: cpu[program][top] / cpu[program][peer])
        target(f"CPU time, worst program ({worst}): {what}", cpu[worst][top] / cpu[worst][peer],
               "at most", 1.03)
        target(f"Peak memory: {what}", memory[top] / memory[peer], "at most", 1)
    for lower, upper in zip(LADDER, LADDER[1:]):
        if lower in time and upper in time:
            target(f"CPU time: {upper} / {lower}, {group}", time[upper] / time[lower], "under", 1)


def judge_each(suite: Suite, what: str, table: Table, upper: str, lower: str,
               limit: float) -> None:
    if len(suite.only(upper, lower)) == 2:
        worst = max(table, key=lambda program: table[program][upper] / table[program][lower])
        suite.report.target(f"{what}, worst program ({worst}): {upper} / {lower}",
                            table[worst][upper] / table[worst][lower], "at most", limit)


def measure(suite: Suite) -> None:
    twin = suite.only(*PEERS)[-1]
    samples: dict[str, Samples] = {}
    for program in suite.programs:
        trials = [*suite.trials(program), replace(suite.trial(program, twin), label=TWIN)]
        samples[program.name] = suite.sample(f"programs/{program.name}", trials)
    cpu, peak, faults = ({name: suite.values(found, figure) for name, found in samples.items()}
                         for figure in ("cpu_seconds", "peak_bytes", "page_faults"))

    peer = best_peer(means(cpu, list(cpu)))
    suite.report.text(f"Ratios are to {peer}, the fastest peer in the geometric mean. "
                      f"`{TWIN}` is {twin.name} a second time: their difference is the noise.")
    print_ratios(suite, "CPU time, user and system:", cpu, peer, "ms", 1e-3)
    print_ratios(suite, "Peak resident memory:", peak, peer, "MiB", MEBIBYTE)
    print_ratios(suite, "Page faults:", faults, peer, "thousands", 1e3)
    for group, programs in groups(cpu).items():
        judge_group(suite, group, programs, cpu, peak)
    judge_each(suite, "Peak memory", peak, "plugin", "runtime", 1.03)
    judge_each(suite, "CPU time", cpu, "profile", "plugin", 1.02)


def count_instructions(suite: Suite) -> None:
    table = {program.name: {contender.name: suite.runner.instructions(
        suite.trial(program, contender, "train"))["rest"] for contender in suite.contenders}
        for program in suite.programs}
    suite.report.samples["counts"] = table
    print_ratios(suite, "Instructions in user mode, on the train input:", table,
                 best_peer(means(table, list(table))), "millions", 1e6)


PROGRAMS = Section("programs", "Real programs", lambda suite: suite.builds(suite.programs), measure)
COUNTS = Section("counts", "Instructions of the real programs", PROGRAMS.builds,
                 count_instructions, packages=("valgrind",), by_default=False)
