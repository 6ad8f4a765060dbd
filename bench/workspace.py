"""The work folder: sources, inputs, builds and the harness's own small programs."""

from __future__ import annotations

import inspect
import random
import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench import inputs
from bench.cache import Store, cached, digest
from bench.debian import fetch_sources, source_version
from bench.process import progress, run
from bench.program import PROGRAMS_FOLDER, Program
from bench.toolchain import Compiler

HARNESS_FOLDER = PROGRAMS_FOLDER.with_name("harness")
# Unlike any workload's own style in indentation, braces, spacing and line breaks.
OTHER_STYLE = "{BasedOnStyle: GNU, IndentWidth: 3, ColumnLimit: 70, SortIncludes: false}"


@dataclass(frozen=True)
class Sources:
    units: list[Path]  # The package's.
    drivers: list[Path]
    includes: list[Path]
    identity: list[str]  # Changes when the text does, but not when it moves.


@dataclass(frozen=True)
class Workspace:
    root: Path
    scratch: Path  # Removed at exit.
    compiler: Compiler

    @property
    def store(self) -> Store:
        return Store(self.root / "store")

    def tree(self, program: Program) -> Path:
        return self.root / "src" / program.origin.name

    def fetch(self, programs: Iterable[Program]) -> None:
        trees = {self.tree(program): program.package for program in programs if program.package}
        fetch_sources(trees, self.scratch)

    def sources(self, program: Program) -> Sources:
        return self._sources_in(program, self.tree(program), PROGRAMS_FOLDER)

    def reformatted_sources(self, program: Program) -> Sources:
        """A copy in another folder, run through clang-format."""
        copy = self.root / "reformatted" / program.name

        def reformat() -> None:
            progress(f"reformatting {program.name}")
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(self.tree(program), copy / "tree", symlinks=True)
            shutil.copytree(PROGRAMS_FOLDER, copy / "drivers")
            found = self._sources_in(program, copy / "tree", copy / "drivers")
            run(["clang-format", "-i", f"--style={OTHER_STYLE}", *found.units, *found.drivers,
                 *copy.glob("**/*.h"), *copy.glob("**/*.inl")])

        cached(copy, (self.sources(program).identity, OTHER_STYLE), reformat)
        return self._sources_in(program, copy / "tree", copy / "drivers")

    def _sources_in(self, program: Program, tree: Path, driver_folder: Path) -> Sources:
        units = sorted(path for pattern in program.sources for path in tree.glob(pattern)
                       if not re.search(program.exclude, path.name))
        drivers = [driver_folder / name for name in program.drivers]
        generated = self.root / "generated" / program.origin.name
        headers = program.headers(self.tree(program)) if program.headers else {}
        for name, text in headers.items():
            cached(generated / name, text, partial((generated / name).write_text, text))
        folders = {driver_folder, *(driver.parent for driver in drivers)} if drivers else set()
        driver_headers = sorted(header for folder in folders for header in folder.glob("*.h"))
        identity = [*map(digest, units + drivers + driver_headers), *headers.values()]
        if program.package:
            identity.append(source_version(tree))
        return Sources(units, drivers, [generated, *(tree / name for name in program.includes)],
                       identity)

    def arguments(self, program: Program, kind: str) -> list[str]:
        """The command line after the program's name, for the train, ref or tenfold input."""
        generate, size, name = program.generate, program.size(kind), program.origin.name
        if not generate:
            return [*program.arguments, f"{program.size_option}{size}"]
        path = self.root / "inputs" / name / (kind + program.suffix)
        chunks = generate(random.Random(f"{name}/{kind}"), size)

        def write() -> None:
            with path.open("w", encoding="ascii") as output:
                output.writelines(chunks)

        sample = "".join(generate(random.Random(0), 1))
        cached(path, (size, sample, inspect.getsource(inputs)), write)
        return [*program.arguments, str(path)]

    def harness_program(self, source: str | Path, output: str, flags: Sequence[str]) -> Path:
        path, target = HARNESS_FOLDER / source, self.root / "harness" / output
        command = [*self.compiler.cc, "-O2", str(path), *flags, "-o", str(target)]
        headers = sorted(PROGRAMS_FOLDER.rglob("*.h")) if PROGRAMS_FOLDER in path.parents else []
        return cached(target, (*map(digest, [path, *headers]), flags), lambda: run(command))

    def client(self, program: Program) -> list[str]:
        """What goes in front of the program's command. Being static, it ignores LD_PRELOAD."""
        if not program.client:
            return []
        source = PROGRAMS_FOLDER / program.client
        return [str(self.harness_program(source, source.stem, ["-D_GNU_SOURCE", "-static"]))]

    def launcher(self) -> Path:
        return self.harness_program("launch.c", "launch", ["-D_GNU_SOURCE", "-static"])
