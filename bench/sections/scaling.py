"""Time and memory for each allocation, at ten times the input."""

from __future__ import annotations

from dataclasses import replace

from bench.builds import Build
from bench.contenders import LADDER, Contender, preloading
from bench.program import Program
from bench.suite import Section, Suite

KINDS = ("train", "tenfold")
FIGURES = {"Time": "cpu_seconds", "Memory": "peak_bytes"}


def sides(suite: Suite) -> list[Contender]:
    """glibc shows how the program itself scales."""
    return [Contender("glibc"), *suite.only(*LADDER)[-1:]]


def allocations(suite: Suite, program: Program, kind: str) -> float:
    library = suite.workspace.harness_program("count_allocations.c", "libcount.so",
                                              ["-shared", "-fPIC", "-fno-builtin"])
    counter = preloading("counter", library, {})
    trial = replace(suite.trial(program, Contender("glibc"), kind), environment=counter.environment)
    return suite.runner.once(trial)[0]["allocations"]


def growth(suite: Suite, program: Program) -> dict[str, float]:
    trials = [replace(suite.trial(program, side, kind), label=f"{side.name}/{kind}")
              for side in sides(suite) for kind in KINDS]
    samples = suite.sample(f"scaling/{program.name}", trials, suite.half_rounds)
    small, large = (allocations(suite, program, kind) for kind in KINDS)
    row = {"Allocations": large / small}
    for what, figure in FIGURES.items():
        values = suite.values(samples, figure)
        for side in sides(suite):
            row[f"{what}, {side.name}"] = (values[f"{side.name}/tenfold"] / large
                                           / (values[f"{side.name}/train"] / small))
    return row


def measure(suite: Suite) -> None:
    table = {program.name: growth(suite, program) for program in suite.programs}
    suite.report.table(
        "Ten times the train input, as a ratio to it. Time and memory are for each allocation.",
        ["Program", *next(iter(table.values()))],
        ([name, *(f"{value:.2f}" for value in row.values())] for name, row in table.items()))
    for column in (f"{what}, {side.name}" for what in FIGURES for side in sides(suite)[1:]):
        value, worst = max((row[column], name) for name, row in table.items())
        suite.report.target(f"{column}: growth for each allocation, worst program ({worst})",
                            value, "at most", 1.15)


SCALING = Section(
    "scaling", "Ten times the input",
    lambda suite: [Build(program, side.variant) for program in suite.programs
                   for side in sides(suite)], measure)
