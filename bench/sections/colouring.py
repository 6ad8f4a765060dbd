"""What page colouring wins where data streams past a hot table, and costs where none does."""

from __future__ import annotations

import json
import re
from functools import partial

from bench import inputs
from bench.bounds import Bound, control_bounds, ratio_bound
from bench.builds import Build
from bench.contenders import Contender, with_setting
from bench.debian import SourcePackage
from bench.neighbours import Lookout, cache_is_free
from bench.process import run
from bench.program import Program
from bench.ratios import Series
from bench.report import CPU, PEAK
from bench.suite import Section, Suite

STREAM = Program("stream", (4, 200), drivers=("classifier.c",), arguments=("stream",))
PROBES = Program("probes", (4, 100), drivers=("classifier.c",), arguments=("probe",))
# It looks like a mix, but goes back to its input too often to be one.
ZSTD = Program(
    "zstd", (40_000, 160_000), package=SourcePackage("libzstd", "1.5.4+dfsg2-5"),
    sources=("lib/common/*.c", "lib/compress/*.c"), includes=("lib",), drivers=("zstd_levels.c",),
    generate=inputs.json_lines, suffix=".jsonl", slow_to_compile=True)
SQLITE = Program(
    "sqlite", (100_000, 400_000), sources=("sqlite3.c",), includes=(".",),
    package=SourcePackage("sqlite3", "3.40.1-2+deb12u2", "./configure && make sqlite3.c", ("tcl",)),
    flags=("-DSQLITE_THREADSAFE=0", "-DSQLITE_OMIT_LOAD_EXTENSION"), libraries=("-lm",),
    drivers=("sqlite_scan.c",), slow_to_compile=True)
MIXES = (STREAM, PROBES, SQLITE)
OFF, ON = "profile", "profile-colouring"
SEARCHES = 10


def others(suite: Suite) -> list[Program]:
    return [*suite.programs, ZSTD]


def builds(suite: Suite) -> list[Build]:
    return [suite.build(program, "profile") for program in (*suite.among(MIXES), *others(suite))]


def sides(suite: Suite) -> list[Contender]:
    """One build, without the setting and with it."""
    [build] = suite.only("profile")
    return [build, with_setting(build, "colouring", "CALLSITE_OPTIONS", "colouring")]


def polluters(suite: Suite, program: Program) -> int:
    profile = suite.builder.profile(suite.build(program, "profile"))
    shown = json.loads(run([suite.installation.command, "show", "--json", profile]).stdout)
    return sum(context["polluting"] for context in shown["contexts"])


def searches(suite: Suite, program: Program) -> tuple[int, int]:
    """The runs in which coloured memory passed the runtime's check; and in which that was all."""
    trial = suite.trial(program, sides(suite)[1], "train")
    settings = {**trial.environment, "CALLSITE_OPTIONS": "colouring,stats"}
    told = [run(trial.command, env=settings).stderr for _ in range(SEARCHES)]
    return (sum(bool(re.search(r"; [1-9]\d* bytes coloured", text)) for text in told),
            sum("colouring: it works" in text for text in told))


def measure_mix(suite: Suite, program: Program) -> None:
    witness = suite.workspace.harness_program("cache_witness.c", "cache-witness", [])
    lookout = Lookout(partial(cache_is_free, witness))
    times = suite.interleaved(f"colouring/{program.name}",
                              [suite.trial(program, side) for side in sides(suite)],
                              lookout=lookout)
    found, whole = searches(suite, program)
    suite.report.comparison(
        f"{program.name}: {polluters(suite, program)} polluting. Of {SEARCHES} runs, {found} found "
        f"the slice and {whole} coloured all. {lookout.repeated} timed runs were repeated for a "
        f"shared cache, and {lookout.shared} count in spite of one. The search is included:",
        times, OFF, CPU, PEAK)
    suite.report.judge(Bound(f"{program.name}, runs that find the slice", found / SEARCHES,
                             "at least", 0.8))
    if program == STREAM:
        gains = [row[ON] <= 0.8 * row[OFF] for row in times.rows(CPU.figure)]
        suite.report.judge(Bound("stream, rounds with at most 0.80 of the time",
                                 sum(gains) / len(gains), "at least", 0.9))


def measure_others(suite: Suite) -> None:
    series = Series({
        program.name: suite.together(f"colouring/{program.name}",
                                     [suite.trial(program, side) for side in sides(suite)])
        for program in others(suite)})
    marked = sum(polluters(suite, program) for program in others(suite))
    suite.report.series(f"CPU time of the other programs, which have {marked} polluting contexts:",
                        series, CPU, [(ON, OFF)])
    suite.report.judge(*control_bounds(series, CPU.figure),
                       ratio_bound("Other programs, mean", series, CPU.figure, ON, OFF, 1.01))


def measure(suite: Suite) -> None:
    for program in suite.among(MIXES):
        measure_mix(suite, program)
    measure_others(suite)


COLOURING = Section("colouring", "Page colouring", builds, measure, needs=("profile",),
                    programs=tuple(program.name for program in MIXES), goal="speed")
