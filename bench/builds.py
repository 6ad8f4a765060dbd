"""Building each program in each variant, and training it."""

from __future__ import annotations

import json
import resource
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench.cache import cached, digest
from bench.process import BenchError, progress, run
from bench.program import Program
from bench.workspace import Sources, Workspace

RANDOM_HINTS = "-fplugin-arg-callsite-random-hints=1"


@dataclass(frozen=True)
class Build:
    """`variant` is plain, linked (plain, with the runtime), plugin, training, profile,
    reformatted (profile, on reformatted sources) or random (plugin, with random hints)."""

    program: Program
    variant: str


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Builder:
    def __init__(self, workspace: Workspace, jobs: int) -> None:
        self.workspace = workspace
        self.toolchain = workspace.toolchain
        self.jobs = jobs
        self._binaries: dict[Build, Path] = {}

    def binary(self, build: Build) -> Path:
        """The program's path, built first if it is out of date."""
        if build not in self._binaries:
            self._binaries[build] = self._update(build)
        return self._binaries[build]

    def profile(self, program: Program) -> Path:
        trainee = self.binary(Build(program.origin, "training"))
        arguments = self.workspace.arguments(program.origin, "train")
        profile, raw = trainee.with_name("train.profile"), trainee.with_name("raw")

        def train() -> None:
            progress(f"training {program.name}")
            shutil.rmtree(raw, ignore_errors=True)
            raw.mkdir()
            run([trainee, *arguments], env={"CALLSITE_PROFILE_DIR": str(raw)})
            run([self.toolchain.callsite, "merge", "-o", profile, raw])

        data = digest(Path(arguments[-1])) if program.generate else ""
        return cached(profile, (digest(trainee), arguments, data,
                                self.toolchain.training_digests()), train)

    def build_seconds(self, build: Build) -> float:
        """The CPU time that the cached build took."""
        return float(json.loads(self.binary(build).with_name("seconds.json").read_text()))

    def compile_command(self, build: Build, sources: Sources) -> list[str]:
        """Everything but the input and output files."""
        includes = [f"-I{folder}" for folder in sources.includes]
        return [*self._compiler(sources), *build.program.flags, *includes, *self._flags(build)]

    def _compiler(self, sources: Sources) -> list[str]:
        is_c = all(unit.suffix == ".c" for unit in sources.units + sources.drivers)
        return [*(self.toolchain.cc if is_c else self.toolchain.cxx), *self.toolchain.cflags]

    def _flags(self, build: Build) -> list[str]:
        if build.variant == "plain":
            return []
        if build.variant == "linked":
            return [f"-I{self.toolchain.includedir}"]
        if build.variant == "training":
            return self.toolchain.ask("flags", "--generate")
        if build.variant in ("profile", "reformatted"):
            return self.toolchain.ask("flags", "--use", self.profile(build.program))
        return self.toolchain.ask("flags") + ([RANDOM_HINTS] if build.variant == "random" else [])

    def _libraries(self, build: Build) -> list[str]:
        has_runtime = build.variant != "plain" and not build.program.library_of
        return [*(self.toolchain.ask("libs") if has_runtime else []), *build.program.libraries]

    def _update(self, build: Build) -> Path:
        program, variant = build.program, build.variant
        sources = (self.workspace.reformatted_sources(program) if variant == "reformatted"
                   else self.workspace.sources(program))
        binary = self.workspace.root / "build" / program.name / variant / program.name
        dependencies = [self.toolchain.compiler_version, self.toolchain.cflags, sources.identity,
                        program.flags, program.includes, self._flags(build), self._libraries(build)]
        if variant not in ("plain", "linked"):
            dependencies.append(digest(self.toolchain.plugin))
        if variant in ("profile", "reformatted"):
            dependencies.append(digest(self.profile(program)))
        return cached(binary, dependencies, lambda: self._make(build, sources, binary))

    def _make(self, build: Build, sources: Sources, binary: Path) -> None:
        progress(f"building {build.program.name} ({build.variant})")
        command, libraries = self.compile_command(build, sources), self._libraries(build)
        folder, start = binary.parent, children_cpu_seconds()
        if build.program.library_of:
            objects = self._compile([*command, "-fPIC"], sources.units, folder)
            run([*command, "-shared", *objects, "-o", "library.so"], cwd=folder)
            plain = self.compile_command(Build(build.program, "plain"), sources)
            run([*plain, *sources.drivers, "-L.", "-l:library.so", "-Wl,-rpath,$ORIGIN",
                 *libraries, "-o", binary], cwd=folder)
        else:
            objects = self._compile(command, sources.units + sources.drivers, folder)
            run([*command, *objects, *libraries, "-o", binary], cwd=folder)
        binary.with_name("seconds.json").write_text(json.dumps(children_cpu_seconds() - start))
        for name in objects:
            (folder / name).unlink()

    def _compile(self, command: list[str], units: list[Path], folder: Path) -> list[str]:
        if not units:
            raise BenchError(f"no source files for {folder}")
        objects = [f"{unit.parent.name}-{unit.stem}.o" for unit in units]
        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(lambda unit, name: run([*command, "-c", unit, "-o", name], cwd=folder),
                          units, objects))
        return objects
