"""Symbolizing, merging, compiling and reporting with a million contexts.

The raw profiles come from real training runs of a generated program, in which every allocation
takes its own path through 28 layers of functions with long names. Random paths share almost
nothing, which is the worst case for merging and planning. One process cannot record a million of
those, so in the single raw file they share their outer 18 layers.
"""

from __future__ import annotations

import random
import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bench.bounds import Bound, ratio_bound
from bench.process import BenchError, Command, progress, run
from bench.ratios import Comparison
from bench.report import CPU, MEBIBYTE, PEAK, Quantity
from bench.suite import Section, Suite
from bench.trial import Trial

SYMBOLIZING = Quantity("symbolize_seconds", "Symbolizing", "ms", 1e-3, 0)
LOOKUPS = Quantity("lookups", "Lookups", "thousands", 1e3)
LAYERS, WIDTH, CALLS = 28, 64, 4
CONTEXTS, FILES = 1_000_000, 1000

# The file that is compiled against each profile. Objects from one of its sites are kept, and cold.
SMALL_FILE = """#include <stdlib.h>
static void *volatile kept;
void allocate(unsigned long path)
{
    if (path % 4 == 0)
        kept = malloc(64);
    else
        free(kept = malloc(32));
}
void enter(unsigned long path);
int main(int argc, char **argv)
{
    srand48(atol(argv[1]));
    for (long left = atol(argv[2]); left > 0; left--) {
        unsigned long path = (unsigned long)lrand48() << 31 ^ lrand48();
        enter(argc > 3 ? path >> 56 << 56 | left << 36 : path);
    }
}
"""


def layers_source() -> Iterator[str]:
    """Each function picks one of its calls by two bits of the path."""
    def name(layer: int, index: int) -> str:
        if layer == LAYERS:
            return "allocate"
        return f"{'a_name_as_long_as_that_of_a_template_instance_' * 2}{layer}_{index}"

    choice = random.Random(0)
    yield "void allocate(unsigned long path);\nstatic volatile int returns;\n"
    for layer in reversed(range(LAYERS)):
        for index in range(WIDTH):
            yield f"void {name(layer, index)}(unsigned long path)\n{{\n"
            for call, callee in enumerate(choice.sample(range(WIDTH), CALLS)):
                yield (f"    if (path % {CALLS} == {call})\n"
                       f"        {name(layer + 1, callee)}(path / {CALLS});\n")
            yield "    returns++;\n}\n"
    yield f"void enter(unsigned long path)\n{{\n    {name(0, 0)}(path);\n    returns++;\n}}\n"


def count_lines(path: Path, *starts: bytes) -> int:
    with path.open("rb") as lines:
        return sum(line.startswith(starts) for line in lines)


def distinct_addresses(raw: Path) -> int:
    """Without the start-up code below main, which merging leaves out unseen."""
    with raw.open("rb") as lines:
        stacks = (line.split()[9:] for line in lines if line.startswith(b"context "))
        return len({address for stack in stacks for address in stack[:LAYERS + 3]})


@dataclass(frozen=True)
class ProfileScale:
    suite: Suite

    def path(self, name: str) -> Path:
        return self.suite.workspace.scratch / "profile-scale" / name

    def compare(self, name: str, commands: Mapping[str, Command], rounds: int) -> Comparison:
        trials = [Trial(label, [str(word) for word in command])
                  for label, command in commands.items()]
        return self.suite.together(f"profiles/{name}", trials, rounds)

    def merge(self, output: Path, source: Path) -> Command:
        return [self.suite.installation.command, "merge", "-o", output, source]

    def build(self) -> None:
        self.path("").mkdir()
        self.path("small.c").write_text(SMALL_FILE)
        self.path("layers.c").write_text("".join(layers_source()))
        ask = self.suite.installation.ask
        run([*self.suite.workspace.compiler.cc, "-O0", *ask("flags", "--generate"), "small.c",
             "layers.c", "-o", "app", *ask("libs"), "-Wl,--build-id"], cwd=self.path(""))

    def train(self, name: str, runs: int, contexts: int, *shape: str) -> Path:
        self.path(name).mkdir()
        for seed in range(runs):
            run([self.path("app"), str(seed), str(contexts // runs), *shape],
                env={"CALLSITE_PROFILE_DIR": str(self.path(name)),
                     **self.suite.installation.loader_path})
        return self.path(name)

    def symbolizing(self, raw: Path) -> None:
        """The program that can turn the cache off is not installed: it is in the build folder."""
        driver = Path("bench/symbolize").resolve()
        runs = self.compare("symbolizing", {mode: [driver, mode, raw]
                                            for mode in ("cached", "uncached")},
                            self.suite.half_rounds)
        distinct, report = distinct_addresses(raw), self.suite.report
        report.comparison(
            f"Symbolizing {CONTEXTS // 10:,} contexts with {distinct:,} distinct addresses:", runs,
            "cached", LOOKUPS, SYMBOLIZING, PEAK)
        report.judge(
            Bound("Lookups / distinct addresses", runs.typical(LOOKUPS.figure, "cached") / distinct,
                  "at most", 1),
            ratio_bound("Symbolizing, time", runs, SYMBOLIZING.figure, "uncached", "cached", 2.5,
                        "at least"),
            ratio_bound("Symbolizing, memory", runs, PEAK.figure, "cached", "uncached", 1.02))

    def merging(self, what: str, tenth: Path, whole: Path) -> None:
        runs = self.compare(f"merging {what}", {"whole": self.merge(Path("merged"), whole),
                                                "a tenth": self.merge(Path("merged"), tenth)},
                            self.suite.half_rounds)
        run(self.merge(self.path("merged"), whole))
        contexts = count_lines(self.path("merged"), b"cold ", b"notcold ")
        if contexts < CONTEXTS * 0.99:
            raise BenchError(f"training gave only {contexts} of {CONTEXTS} contexts")
        self.suite.report.comparison(f"Merging {what}, with {contexts:,} contexts:", runs,
                                     "a tenth", CPU, PEAK)
        self.suite.report.judge(
            Bound(f"Merging {what}: contexts a second",
                  contexts / runs.typical(CPU.figure, "whole"), "at least", 100_000,
                  runs.control(CPU.figure).spread),
            Bound(f"Merging {what}: peak MiB", runs.typical(PEAK.figure, "whole") / MEBIBYTE,
                  "under", 1024),
            ratio_bound(f"Merging {what}, time", runs, CPU.figure, "whole", "a tenth", 12))

    def compiling(self, tiny: Path, huge: Path) -> None:
        cc, ask = self.suite.workspace.compiler.cc, self.suite.installation.ask
        runs = self.compare(
            "compiling", {label: [*cc, "-O2", *ask("flags", "--use", profile), "-c",
                                  self.path("small.c")]
                          for label, profile in (("tiny", tiny), ("huge", huge))},
            8 * self.suite.rounds)
        self.suite.report.comparison("Compiling a small file against a tiny profile, and against "
                                     f"this one of {huge.stat().st_size / MEBIBYTE:.0f} MiB:",
                                     runs, "tiny", CPU)
        self.suite.report.judge(ratio_bound("Compile time", runs, CPU.figure, "huge", "tiny", 1.10))

    def reporting(self, profile: Path) -> None:
        page, command = self.path("report.html"), self.suite.installation.command
        # It warns that the page is large, which a trial would take for a complaint.
        cost = self.suite.runner.once(Trial("report", [
            "/bin/sh", "-c", 'exec "$0" report -o "$1" "$2" 2>&1', str(command), str(page),
            str(profile)]))
        self.suite.report.text(
            f"Its report is a page of {page.stat().st_size / MEBIBYTE:.1f} MiB, made in "
            f"{cost[CPU.figure]:.1f} CPU seconds and {cost[PEAK.figure] / MEBIBYTE:.0f} MiB.")

    def measure(self) -> None:
        progress("training the generated program")
        self.build()
        tenth = CONTEXTS // 10
        self.symbolizing(next(self.train("sample", 1, tenth).iterdir()))
        self.merging("one raw file", self.train("one-tenth", 1, tenth, "shared"),
                     self.train("one", 1, CONTEXTS, "shared"))
        self.merging(f"{FILES:,} raw files", self.train("many-tenth", FILES // 10, tenth),
                     self.train("many", FILES, CONTEXTS))
        huge = self.path("merged").rename(self.path("huge"))
        run(self.merge(self.path("tenth"), self.path("many-tenth")))
        self.merging("a profile", self.path("tenth"), huge)
        run(self.merge(self.path("tiny"), self.train("few", 1, 10)))
        self.compiling(self.path("tiny"), huge)
        self.reporting(huge)
        shutil.rmtree(self.path(""))


PROFILES = Section("profiles", "A million contexts", lambda suite: [],
                   lambda suite: ProfileScale(suite).measure())
