"""What the two stages cost: training, compile time and code size."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from bench.builds import Build
from bench.contenders import Contender
from bench.measure import Trial
from bench.process import run
from bench.program import Program
from bench.suite import Section, Suite

# A program's compile time is sampled on files that take about this long in all.
SAMPLE_SECONDS = 1


def print_by_program(suite: Suite, caption: str, columns: Sequence[str],
                     table: Mapping[str, Sequence[float]]) -> None:
    suite.report.table(caption, ["Program", *columns],
                       ([name, *(f"{v:.3f}" for v in row)] for name, row in table.items()))


def judge_worst(suite: Suite, what: str, table: Mapping[str, Sequence[float]], column: int,
                limit: float) -> None:
    worst = max(table, key=lambda name: table[name][column])
    suite.report.target(f"{what}, worst program ({worst})", table[worst][column], "at most", limit)


def measure_training(suite: Suite) -> None:
    raw = suite.workspace.scratch / "raw"
    raw.mkdir(exist_ok=True)
    trainee = Contender("training", "training", suite.workspace.toolchain.runtime.name,
                        {"CALLSITE_PROFILE_DIR": str(raw)})
    table = {}
    for program in suite.programs:
        trials = [suite.trial(program, side, "train") for side in (Contender("plain"), trainee)]
        samples = suite.sample(f"training/{program.name}", trials)
        time, memory = suite.values(samples, "cpu_seconds"), suite.values(samples, "peak_bytes")
        table[program.name] = [time["training"] / time["plain"],
                               memory["training"] / memory["plain"]]
    print_by_program(suite, "A training run against the plain build's, on the train input:",
                     ["CPU time", "Peak memory"], table)
    judge_worst(suite, "Training time / plain", table, 0, 3)
    judge_worst(suite, "Training memory / plain", table, 1, 2)


def variants(suite: Suite) -> list[str]:
    return ["plain", *(contender.variant for contender in suite.only("plugin", "profile"))]


def sampled_compile_seconds(suite: Suite, program: Program) -> dict[str, float]:
    """Compile files in a fixed random order, each in every variant by turns."""
    sources = suite.workspace.sources(program)
    units = sources.units + sources.drivers
    commands = {variant: suite.builder.compile_command(Build(program, variant), sources)
                for variant in variants(suite)}
    totals = dict.fromkeys(commands, 0.0)
    for unit in random.Random(program.name).sample(units, len(units)):
        trials = [Trial(variant, [*command, "-c", str(unit), "-o", "unit.o"], may_warn=True)
                  for variant, command in commands.items()]
        samples = suite.runner.interleaved(trials, suite.half_rounds)
        suite.report.samples[f"compile/{program.name}/{unit.name}"] = samples
        for variant, seconds in suite.values(samples, "cpu_seconds").items():
            totals[variant] += seconds
        if totals["plain"] >= SAMPLE_SECONDS:
            break
    return totals


def measure_compile_time(suite: Suite) -> None:
    rebuilt, table = variants(suite)[1:], {}
    for program in suite.programs:
        sampled = sampled_compile_seconds(suite, program)
        whole = {variant: suite.builder.build_seconds(Build(program, variant))
                 for variant in sampled}
        table[program.name] = [seconds[variant] / seconds["plain"]
                               for seconds in (sampled, whole) for variant in rebuilt]
    print_by_program(
        suite, "CPU time against the plain build's. The sample of files is compiled by turns. "
        "Each whole build was timed once, when it was made, so it is noisier.",
        [f"{variant}, {scope}" for scope in ("sample", "whole") for variant in rebuilt], table)
    for column, variant in enumerate(rebuilt):
        judge_worst(suite, f"Compile time: {variant} / plain", table, column, 1.05)


def code_bytes(binary: Path) -> int:
    sections = run(["size", "-A", binary]).stdout
    return sum(map(int, re.findall(r"(?m)^\.text\S*\s+(\d+)", sections)))


def measure_code_size(suite: Suite) -> None:
    sizes = {program.name: [code_bytes(suite.builder.binary(Build(program, variant)))
                            for variant in variants(suite)] for program in suite.programs}
    suite.report.samples["size"] = sizes
    table = {name: [plugin / plain, profile / plugin]
             for name, (plain, plugin, profile) in sizes.items()}
    print_by_program(suite, "Size of `.text`:", ["plugin / plain", "profile / plugin"], table)
    judge_worst(suite, "Code size: profile / plugin", table, 1, 1.03)


def compiled_builds(suite: Suite) -> list[Build]:
    return [Build(program, variant) for program in suite.programs for variant in variants(suite)]


TRAINING = Section(
    "training", "Training",
    lambda suite: [Build(program, variant) for program in suite.programs
                   for variant in ("plain", "training")], measure_training, needs=("profile",))
COMPILE = Section("compile", "Compile time", compiled_builds, measure_compile_time,
                  needs=("plugin",))
SIZE = Section("size", "Code size", compiled_builds, measure_code_size,
               needs=("plugin", "profile"))
