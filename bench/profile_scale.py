"""Symbolizing, merging, compiling and reporting with a million contexts.

The raw profiles come from real training runs of a generated program, in which every allocation
takes its own path through 28 layers of functions with long names. Random paths share almost
nothing, which is the worst case for merging and planning. One process cannot record a million of
those, so in the single raw file they share their outer 18 layers.

To run it alone, from the build folder after `make stage bench/symbolize`:

    PYTHONPATH=SOURCE python3 -m bench.profile_scale --callsite stage/usr/local/bin/callsite \\
        --libdir stage/usr/local/lib
"""

from __future__ import annotations

import argparse
import random
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.measure import Figures, Runner, Trial
from bench.process import BenchError, progress, run
from bench.report import MEBIBYTE, Report
from bench.suite import Section, Suite

HARNESS = Path(__file__).resolve().with_name("harness")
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
    callsite: Path
    libdir: Path
    cc: Sequence[str]
    runner: Runner
    report: Report

    def path(self, name: str) -> Path:
        return self.runner.scratch / "profile-scale" / name

    def flags(self, *arguments: str | Path) -> list[str]:
        answer = run([self.callsite, *arguments], env={"CC": shlex.join(self.cc)})
        return shlex.split(answer.stdout)

    def least(self, commands: dict[str, Sequence[str | Path]], rounds: int) -> dict[str, Figures]:
        trials = [Trial(label, [str(word) for word in command])
                  for label, command in commands.items()]
        samples = self.runner.interleaved(trials, rounds)
        self.report.samples.update({f"profiles/{label}": taken for label, taken in samples.items()})
        return {label: {name: min(figures[name] for figures in taken) for name in taken[0]}
                for label, taken in samples.items()}

    def build(self) -> None:
        self.path("").mkdir()
        self.path("small.c").write_text(SMALL_FILE)
        self.path("layers.c").write_text("".join(layers_source()))
        run([*self.cc, "-O0", *self.flags("flags", "--generate"), "small.c", "layers.c",
             "-o", "app", *self.flags("libs"), "-Wl,--build-id"], cwd=self.path(""))

    def train(self, name: str, runs: int, contexts: int, *shape: str) -> Path:
        self.path(name).mkdir()
        for seed in range(runs):
            run([self.path("app"), str(seed), str(contexts // runs), *shape],
                env={"CALLSITE_PROFILE_DIR": str(self.path(name)),
                     "LD_LIBRARY_PATH": str(self.libdir)})
        return self.path(name)

    def symbolizing(self, raw: Path) -> None:
        """The program that can turn the cache off is not installed: it is in the build folder."""
        driver = Path("bench/symbolize").resolve()
        figures = self.least({mode: [driver, mode, raw] for mode in ("cached", "uncached")}, 3)
        distinct = distinct_addresses(raw)
        self.report.table(
            f"Symbolizing {CONTEXTS // 10:,} contexts with {distinct:,} distinct addresses:",
            ["", "Lookups", "CPU seconds", "Peak MiB"],
            ([mode, f"{row['lookups']:,.0f}", f"{row['symbolize_seconds']:.3f}",
              f"{row['peak_bytes'] / MEBIBYTE:.1f}"] for mode, row in figures.items()))
        cached, uncached = figures["cached"], figures["uncached"]
        self.report.target("Lookups / distinct addresses", cached["lookups"] / distinct,
                           "at most", 1)
        self.report.target("Symbolizing: time without the cache / with it",
                           uncached["symbolize_seconds"] / cached["symbolize_seconds"],
                           "at least", 2.5)
        self.report.target("Symbolizing: memory with the cache / without it",
                           cached["peak_bytes"] / uncached["peak_bytes"], "at most", 1.02)

    def merging(self, what: str, tenth: Path, whole: Path) -> list[str]:
        """Leaves the results in the files `tenth` and `whole`, and returns a row of the table."""
        progress(f"merging {what}")
        figures = self.least({f"{what}, {name}": [self.callsite, "merge", "-o", self.path(name), of]
                              for name, of in (("tenth", tenth), ("whole", whole))}, 2)
        small, large = figures.values()
        contexts = count_lines(self.path("whole"), b"cold ", b"notcold ")
        if contexts < CONTEXTS * 0.99:
            raise BenchError(f"training gave only {contexts} of {CONTEXTS} contexts")
        target = self.report.target
        target(f"Merging {what}: contexts a second", contexts / large["cpu_seconds"],
               "at least", 100_000)
        target(f"Merging {what}: peak MiB", large["peak_bytes"] / MEBIBYTE, "under", 1024)
        target(f"Merging {what}: time / that of a tenth",
               large["cpu_seconds"] / small["cpu_seconds"], "at most", 12)
        return [what, f"{contexts:,}", f"{large['cpu_seconds']:.2f}",
                f"{large['peak_bytes'] / MEBIBYTE:.0f}", f"{small['cpu_seconds']:.2f}",
                f"{small['peak_bytes'] / MEBIBYTE:.0f}"]

    def compiling(self, tiny: Path, huge: Path) -> None:
        figures = self.least(
            {profile.name: [*self.cc, "-O2", *self.flags("flags", "--use", profile),
                            "-c", self.path("small.c"), "-o", self.path("small.o")]
             for profile in (tiny, huge)}, 40)
        small, large = (row["cpu_seconds"] for row in figures.values())
        self.report.text(f"A small file compiles in {1000 * small:.1f} ms against a tiny profile, "
                         f"and in {1000 * large:.1f} ms against this one of "
                         f"{huge.stat().st_size / MEBIBYTE:.0f} MiB.")
        self.report.target("Compile time: huge profile / tiny profile", large / small,
                           "at most", 1.10)

    def reporting(self, profile: Path) -> None:
        page = self.path("report.html")
        cost = self.least({"report": [self.callsite, "report", "-o", page, profile]}, 1)["report"]
        self.report.text(f"Its report is a page of {page.stat().st_size / MEBIBYTE:.1f} MiB, made "
                         f"in {cost['cpu_seconds']:.1f} CPU seconds and "
                         f"{cost['peak_bytes'] / MEBIBYTE:.0f} MiB.")

    def measure(self) -> None:
        progress("training the generated program")
        self.build()
        tenth = CONTEXTS // 10
        self.symbolizing(next(self.train("sample", 1, tenth).iterdir()))
        rows = [
            self.merging("one raw file", self.train("one-tenth", 1, tenth, "shared"),
                         self.train("one", 1, CONTEXTS, "shared")),
            self.merging(f"{FILES:,} raw files", self.train("many-tenth", FILES // 10, tenth),
                         self.train("many", FILES, CONTEXTS)),
            self.merging("a profile", self.path("tenth"), self.path("whole")),
        ]
        self.report.table("Merging, with the least of two runs:",
                          ["Input", "Contexts", "CPU seconds", "Peak MiB", "A tenth: seconds",
                           "A tenth: MiB"], rows)
        run([self.callsite, "merge", "-o", self.path("tiny"), self.train("few", 1, 10)])
        self.compiling(self.path("tiny"), self.path("whole"))
        self.reporting(self.path("whole"))
        shutil.rmtree(self.path(""))


def measure(suite: Suite) -> None:
    tools = suite.workspace.toolchain
    ProfileScale(tools.callsite, tools.libdir, tools.cc, suite.runner, suite.report).measure()


PROFILES = Section("profiles", "A million contexts", lambda suite: [], measure)


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench.profile_scale", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--callsite", type=Path, required=True, help="the staged command")
    parser.add_argument("--libdir", type=Path, required=True, help="holds the staged runtime")
    parser.add_argument("--cc", type=shlex.split, default="gcc")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="scratch-", dir=".") as folder:
        scratch = Path(folder).resolve()
        report = Report(scratch / "results")
        try:
            run([*options.cc, "-O2", HARNESS / "launch.c", "-o", scratch / "launch"])
            ProfileScale(options.callsite.resolve(), options.libdir.resolve(), options.cc,
                         Runner(scratch / "launch", scratch), report).measure()
        except BenchError as error:
            progress(f"error: {error}")
            return 1
        report.end_section()
    return 0


if __name__ == "__main__":
    sys.exit(main())
