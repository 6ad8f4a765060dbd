"""Time and memory for each allocation, at ten times the input."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import Bound, worst
from bench.contenders import Contender, preloading, step
from bench.program import Program
from bench.ratios import Comparison
from bench.report import CPU, PEAK
from bench.suite import Section, Suite

KINDS = ("tenfold", "train")


def sides(suite: Suite) -> list[Contender]:
    """glibc shows how the program itself scales."""
    return [Contender("glibc"), *(step(name, suite.installation) for name in suite.steps()[-1:])]


def allocations(suite: Suite, program: Program, kind: str) -> float:
    library = suite.workspace.harness_program("count_allocations.c", "libcount.so",
                                              ["-shared", "-fPIC", "-fno-builtin"])
    counter = preloading("counter", library)
    trial = replace(suite.trial(program, Contender("glibc"), kind), environment=counter.environment)
    return suite.runner.once(trial)["allocations"]


def both_sizes(suite: Suite, program: Program) -> Comparison:
    trials = [replace(suite.trial(program, side, kind), label=f"{side.label}/{kind}")
              for side in sides(suite) for kind in KINDS]
    return suite.together(f"scaling/{program.name}", trials, suite.half_rounds)


def measure(suite: Suite) -> None:
    runs = {program.name: both_sizes(suite, program) for program in suite.programs}
    more = {program.name: allocations(suite, program, "tenfold")
            / allocations(suite, program, "train") for program in suite.programs}
    columns = [(quantity, side.label) for quantity in (CPU, PEAK) for side in sides(suite)]

    def growth(name: str, figure: str, label: str) -> float:
        return runs[name].ratio(figure, f"{label}/tenfold", f"{label}/train").value / more[name]

    suite.report.table(
        "Ten times the train input, as a ratio to it. Time and memory are for each allocation.",
        ["Program", "Allocations", *(f"{quantity.title}, {label}" for quantity, label in columns),
         "Control"],
        ([name, f"{more[name]:.2f}",
          *(f"{growth(name, quantity.figure, label):.2f}" for quantity, label in columns),
          f"{runs[name].control(CPU.figure).value:.3f}"] for name in runs))
    suite.report.judge(*(
        worst(*(Bound(f"{quantity.title} for each allocation, worst program ({name}): {label}",
                      growth(name, quantity.figure, label), "at most", 1.15,
                      runs[name].control(quantity.figure).spread) for name in runs))
        for quantity, label in columns if label != "glibc"))


SCALING = Section(
    "scaling", "Ten times the input",
    lambda suite: [suite.build(program, side.variant) for program in suite.programs
                   for side in sides(suite)], measure)
