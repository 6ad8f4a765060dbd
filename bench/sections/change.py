"""Did a change help? The real programs under this callsite and under another, step by step."""

from __future__ import annotations

from dataclasses import replace

from bench.bounds import MEAN_NOISE, PROGRAM_NOISE, control_bounds
from bench.builds import Build
from bench.contenders import STEPS, step
from bench.process import BenchError
from bench.program import Program
from bench.ratios import Comparison, Series
from bench.report import CPU, PEAK, Quantity
from bench.suite import Section, Suite
from bench.trial import Trial

WORDS = {CPU: ("faster", "slower"), PEAK: ("smaller", "larger")}
NO_CHANGE = "no change that can be seen"


def base_label(name: str) -> str:
    return f"base {name}"


def sides(suite: Suite) -> dict[str, Suite]:
    """By the format of their trials' labels."""
    return {base_label("{}"): replace(suite, installation=suite.base()), "{}": suite}


def builds(suite: Suite) -> list[Build]:
    if not suite.steps():
        raise BenchError(f"--contenders names none of {', '.join(STEPS)}")
    return [build for side in sides(suite).values()
            for build in side.builds(suite.programs, suite.steps())]


def trials(suite: Suite, program: Program) -> list[Trial]:
    return [replace(side.trial(program, step(name, side.installation)), label=label.format(name))
            for name in suite.steps() for label, side in sides(suite).items()]


def direction(measured: Comparison | Series, quantity: Quantity, name: str, least: float) -> str:
    """Empty unless the change exceeds its own margin, the control's spread and `least`."""
    ratio = measured.ratio(quantity.figure, name, base_label(name))
    if abs(ratio.logarithm) <= max(ratio.margin, measured.control(quantity.figure).spread, least):
        return ""
    return WORDS[quantity][ratio.logarithm > 0]


def verdict(series: Series, quantity: Quantity, name: str) -> str:
    """On the mean, and on any program that stands apart from it."""
    overall = direction(series, quantity, name, MEAN_NOISE)
    each = {program: direction(comparison, quantity, name, PROGRAM_NOISE)
            for program, comparison in series.by_program.items()}
    apart = [f"{program} is {word}" for program, word in each.items() if word not in ("", overall)]
    ratio = series.ratio(quantity.figure, name, base_label(name))
    return "; ".join([f"{overall or NO_CHANGE} ({ratio})", *apart])


def measure(suite: Suite) -> None:
    series = Series({program.name: suite.together(f"change/{program.name}", trials(suite, program))
                     for program in suite.programs})
    for quantity in WORDS:
        suite.report.series(f"{quantity.title}:", series, quantity,
                            [(name, base_label(name)) for name in suite.steps()])
    suite.report.stalls(series)
    suite.report.table("Against the base:", ["Step", *(quantity.title for quantity in WORDS)],
                       ([name, *(verdict(series, quantity, name) for quantity in WORDS)]
                        for name in suite.steps()))
    suite.report.judge(*control_bounds(series, CPU.figure))


CHANGE = Section("change", "What the change does", builds, measure, by_default=False,
                 goal="speed")
