"""CPU time and peak memory of the real programs, under every contender."""

from __future__ import annotations

from statistics import geometric_mean

from bench.bounds import Bound, control_bounds, ratio_bound, worst_program
from bench.contenders import best_peer
from bench.observe import instructions
from bench.ratios import Series
from bench.report import CPU, PEAK, Quantity
from bench.suite import Section, Suite

FAULTS = Quantity("page_faults", "Page faults", "thousands", 1e3)
# What each of callsite's steps adds to those before, and what huge pages add to the first.
GAINS = (("plugin", "runtime"), ("profile", "plugin"), ("profile", "runtime"),
         ("runtime", "runtime-no-thp"))


def second_best(series: Series, top: str, bottom: str, limit: float) -> list[Bound]:
    """A large gain must show in more than one program."""
    bounds = (ratio_bound(f"CPU time, second-best program ({name})", each, CPU.figure, top, bottom,
                          limit) for name, each in series.by_program.items())
    return sorted(bounds, key=lambda bound: bound.value)[1:2]


def judge(suite: Suite, series: Series, peer: str) -> None:
    steps, bounds = suite.steps(), control_bounds(series, CPU.figure)
    for top, bottom, mean, most in (("profile", peer, 0.86, 1), ("profile", "runtime", 0.96, 1.01),
                                    ("plugin", "runtime", 0.985, None)):
        if {top, bottom} <= {peer, *steps}:
            bounds.append(ratio_bound("CPU time, mean", series, CPU.figure, top, bottom, mean))
            if most:
                bounds.append(worst_program("CPU time", series, CPU.figure, top, bottom, most))
    if {"profile", "runtime"} <= set(steps):
        bounds += second_best(series, "profile", "runtime", 0.9)
    for last in steps[-1:]:
        bounds.append(ratio_bound("Peak memory, mean", series, PEAK.figure, last, peer, 1))
    for quantity, top, bottom, limit in ((PEAK, "plugin", "runtime", 1.03),
                                         (CPU, "profile", "plugin", 1.02)):
        if {top, bottom} <= set(steps):
            bounds.append(
                worst_program(quantity.title, series, quantity.figure, top, bottom, limit))
    suite.report.judge(*bounds)


def measure(suite: Suite) -> None:
    series = Series({program.name: suite.together(f"programs/{program.name}", suite.trials(program))
                     for program in suite.programs})
    peer = best_peer(series.standing(CPU.figure))
    labels = [contender.label for contender in suite.contenders]
    suite.report.text(f"The fastest peer in the geometric mean is {peer}.")
    for quantity in (CPU, PEAK, FAULTS):
        suite.report.series(f"{quantity.title}, against {peer}:", series, quantity,
                            [(label, peer) for label in labels if label != peer] or [(peer, peer)])
    if gains := [pair for pair in GAINS if set(pair) <= set(labels)]:
        suite.report.series("CPU time, step by step:", series, CPU,
                            [(suite.steps()[0], peer), *gains])
    suite.report.stalls(series)
    judge(suite, series, peer)


def count_instructions(suite: Suite) -> None:
    table = {contender.label: [instructions(suite.trial(program, contender, "train"))["rest"]
                               for program in suite.programs] for contender in suite.contenders}
    suite.report.samples["counts"] = table
    means = {label: geometric_mean(counts) for label, counts in table.items()}
    peer = best_peer(means)
    suite.report.table(
        f"Instructions in user mode, on the train input, against {peer}:",
        ["", *(program.name for program in suite.programs), "Mean"],
        [[f"{peer}, millions", *(f"{count / 1e6:.1f}" for count in table[peer]), ""],
         *([label, *(f"{count / least:.3f}" for count, least in zip(counts, table[peer])),
            f"{means[label] / means[peer]:.3f}"] for label, counts in table.items())])


PROGRAMS = Section("programs", "Real programs", lambda suite: suite.builds(suite.programs), measure,
                   goal="speed")
COUNTS = Section("counts", "Instructions of the real programs", PROGRAMS.builds,
                 count_instructions, packages=("valgrind",), by_default=False, goal=PROGRAMS.goal)
