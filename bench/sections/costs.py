"""What using the compiler costs: training, compile time and code size."""

from __future__ import annotations

import random
import re
from dataclasses import replace
from pathlib import Path

from bench.bounds import Bound, worst, worst_program
from bench.builds import Build
from bench.contenders import Contender, rebuilt
from bench.process import run
from bench.program import Program
from bench.ratios import Series
from bench.report import CPU, PEAK
from bench.suite import Section, Suite
from bench.trial import Trial

# A program's compile time is sampled on files that take about this long in all.
SAMPLE_SECONDS = 1


def measure_training(suite: Suite) -> None:
    """Each run writes its raw profile in its own folder, which goes with it."""
    trainee = rebuilt("training", suite.installation)
    trainee = replace(trainee, environment={**trainee.environment, "CALLSITE_PROFILE_DIR": "."})
    series = Series({program.name: suite.together(
        f"training/{program.name}",
        [suite.trial(program, side, "train") for side in (Contender("plain"), trainee)])
        for program in suite.programs})
    for quantity, limit in ((CPU, 3), (PEAK, 2)):
        suite.report.series(f"{quantity.title} of a training run, against the plain build's:",
                            series, quantity, [("training", "plain")])
        suite.report.judge(
            worst_program(quantity.title, series, quantity.figure, "training", "plain", limit))


def variants(suite: Suite) -> list[str]:
    return ["plain", *suite.steps("plugin", "profile")]


def compile_trials(suite: Suite, program: Program) -> list[Trial]:
    """Each variant compiles the same files, which are taken in a fixed random order."""
    sources = suite.workspace.sources(program)

    def compiling(variant: str, units: list[Path]) -> Trial:
        command = suite.builder.compile_command(suite.build(program, variant), sources)
        return Trial(variant, [*command, "-c", *map(str, units)], may_warn=True)

    units, sample, seconds = sources.units + sources.drivers, [], 0.0
    for unit in random.Random(program.name).sample(units, len(units)):
        sample.append(unit)
        seconds += suite.runner.once(compiling("plain", [unit]))[CPU.figure]
        if seconds >= SAMPLE_SECONDS:
            break
    return [compiling(variant, sample) for variant in variants(suite)]


def measure_compile_time(suite: Suite) -> None:
    series = Series({program.name: suite.together(
        f"compile/{program.name}", compile_trials(suite, program), suite.half_rounds)
        for program in suite.programs})
    suite.report.series("CPU time to compile a sample of the files, against the plain build's:",
                        series, CPU, [(variant, "plain") for variant in variants(suite)[1:]])
    for variant in variants(suite)[1:]:
        suite.report.judge(
            worst_program("Compile time", series, CPU.figure, variant, "plain", 1.05))


def code_bytes(binary: Path) -> int:
    sections = run(["size", "-A", binary]).stdout
    return sum(map(int, re.findall(r"(?m)^\.text\S*\s+(\d+)", sections)))


def measure_code_size(suite: Suite) -> None:
    sizes = {program.name: [code_bytes(suite.builder.binary(suite.build(program, variant)))
                            for variant in variants(suite)] for program in suite.programs}
    suite.report.samples["size"] = sizes
    suite.report.table("Size of `.text`:", ["Program", "plugin / plain", "profile / plugin"],
                       ([name, f"{plugin / plain:.3f}", f"{profile / plugin:.3f}"]
                        for name, (plain, plugin, profile) in sizes.items()))
    suite.report.judge(worst(*(
        Bound(f"Code size, worst program ({name}): profile / plugin", profile / plugin, "at most",
              1.03) for name, (_, plugin, profile) in sizes.items())))


def compiled_builds(suite: Suite) -> list[Build]:
    return [suite.build(program, variant)
            for program in suite.programs for variant in variants(suite)]


TRAINING = Section(
    "training", "Training",
    lambda suite: [suite.build(program, variant) for program in suite.programs
                   for variant in ("plain", "training")], measure_training, needs=("profile",))
COMPILE = Section("compile", "Compile time", compiled_builds, measure_compile_time,
                  needs=("plugin",))
SIZE = Section("size", "Code size", compiled_builds, measure_code_size,
               needs=("plugin", "profile"))
