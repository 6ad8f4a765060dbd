"""Building each program in each variant, and training it."""

from __future__ import annotations

import shutil
import tempfile
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from bench.cache import digest, key_of
from bench.process import BenchError, progress, run
from bench.program import Program
from bench.toolchain import Installation
from bench.workspace import Sources, Workspace

PROFILE_PLACE = "-fplugin-arg-callsite-use=", "-fdebug-prefix-map=callsite:"
RANDOM_HINTS = "-fplugin-arg-callsite-random-hints=1"
WITH_PROFILE = ("profile", "reformatted", "both")
WITH_COUNTS = ("gcc", "both")
WITH_GCC_PGO = (*WITH_COUNTS, "gcc-training", "both-training")
WITHOUT_CALLSITE = ("plain", "gcc", "gcc-training")


@dataclass(frozen=True)
class Build:
    """`variant` is plain, linked (plain, with the runtime), plugin, training, profile,
    reformatted (profile, on reformatted sources) or random (plugin, with random hints).

    With GCC's PGO and LTO, it is gcc (plain) or both (profile), or either with -training added.
    """

    program: Program
    variant: str
    installation: Installation
    goal: str = ""  # Of its profile, if it has one; empty for the default.


class Builder:
    def __init__(self, workspace: Workspace, jobs: int) -> None:
        self.workspace = workspace
        self.jobs = jobs
        self._compilers = threading.Semaphore(jobs)
        self._binaries: dict[Build, Path] = {}

    def make_all(self, builds: Iterable[Build]) -> None:
        """Several at once, so that no core idles while one build links or trains."""
        pool = ThreadPoolExecutor(self.jobs + 1)
        try:
            list(pool.map(self.binary, builds))
        finally:
            pool.shutdown(cancel_futures=True)

    def binary(self, build: Build) -> Path:
        """The program's path, built first unless the store has it."""
        if build not in self._binaries:
            sources = (self.workspace.reformatted_sources(build.program)
                       if build.variant == "reformatted" else self.workspace.sources(build.program))
            folder = self.workspace.store.folder(
                self._dependencies(build, sources), lambda into: self._make(build, sources, into))
            self._binaries[build] = folder / build.program.name
        return self._binaries[build]

    def profile(self, build: Build) -> Path:
        """What training the build's program with the build's installation gives."""
        return self._training(build) / "profile"

    def counts(self, build: Build) -> Path:
        """GCC's own profile, from the same run."""
        return self._training(build) / "counts"

    def _training(self, build: Build) -> Path:
        program, installation = build.program.origin, build.installation
        variant = f"{build.variant}-training" if build.variant in WITH_COUNTS else "training"
        records = variant not in WITHOUT_CALLSITE
        trainee = self.binary(Build(program, variant, installation))
        arguments = self.workspace.arguments(program, "train")
        client = self.workspace.client(program)
        has_goal = build.goal and records and installation.knows_goals
        goal = [f"--goal={build.goal}"] if has_goal else []

        def train(folder: Path) -> None:
            progress(f"training {program.name}")
            raw = folder / "raw"
            # GCC's variables put this folder in the place of the work folder.
            places = {"CALLSITE_PROFILE_DIR": str(raw), "GCOV_PREFIX": str(folder),
                      "GCOV_PREFIX_STRIP": str(len(self.workspace.root.parents))}
            window = {"CALLSITE_OPTIONS": "background", "BENCH_RECORD": str(installation.command)}
            with tempfile.TemporaryDirectory(dir=self.workspace.scratch) as place:
                run([*client, trainee, *arguments], cwd=Path(place),
                    env={**installation.loader_path, **places,
                         **(window if program.has_window else {})})
            if build.variant in WITH_COUNTS and not (folder / "counts").is_dir():
                raise BenchError(f"{trainee} wrote none of GCC's counts")
            if records:
                run([installation.command, "merge", *goal, "-o", folder / "profile", raw])
                shutil.rmtree(raw)

        data = digest(Path(arguments[-1])) if program.generate else ""
        dependencies = (digest(trainee), arguments, data,
                        installation.training_digests if records else [], *goal,
                        *(digest(Path(path)) for path in client))
        return self.workspace.store.folder(dependencies, train)

    def compile_command(self, build: Build, sources: Sources) -> list[str]:
        """Everything but the input and output files."""
        compiler = self.workspace.compiler
        is_c = all(unit.suffix == ".c" for unit in sources.units + sources.drivers)
        return [*(compiler.cc if is_c else compiler.cxx), *compiler.cflags, *build.program.flags,
                *(f"-I{folder}" for folder in sources.includes), *self._flags(build)]

    def _flags(self, build: Build) -> list[str]:
        ask = build.installation.ask
        if build.variant == "plain":
            return []
        if build.variant == "linked":
            return [f"-I{build.installation.includedir}"]
        if build.variant in WITH_GCC_PGO:
            return self._gcc_pgo_flags(build)
        if build.variant == "training":
            return ask("flags", "--generate")
        if build.variant in WITH_PROFILE:
            return ask("flags", "--use", self.profile(build))
        return ask("flags") + ([RANDOM_HINTS] if build.variant == "random" else [])

    def _gcc_pgo_flags(self, build: Build) -> list[str]:
        """The product names GCC's flags for both sides, so they cannot differ."""
        options = ["--gcc-only"] if build.variant in WITHOUT_CALLSITE else []
        if build.variant in WITH_PROFILE:
            options.append(f"--use={self.profile(build)}")
        if build.variant in WITH_COUNTS:
            options.append(f"--gcc-pgo={self.counts(build)}")
        else:
            options += ["--generate", f"--gcc-pgo={self.workspace.root / 'counts'}"]
        return [*build.installation.ask("flags", *options), "-flto", "-Werror=coverage-mismatch"]

    def _libraries(self, build: Build) -> list[str]:
        has_runtime = build.variant not in WITHOUT_CALLSITE and not build.program.library_of
        runtime = build.installation.ask("libs") if has_runtime else []
        return [*(word for word in runtime if not word.startswith("-Wl,-rpath,")),
                *build.program.libraries]

    def _dependencies(self, build: Build, sources: Sources) -> object:
        """Files count by what they hold, not by where they lie, and the runtime does not count."""
        program, installation, compiler = build.program, build.installation, self.workspace.compiler
        meanings = {installation.plugin: installation.plugin_digest, installation.libdir: "",
                    installation.includedir: ""}
        if build.variant == "linked":
            meanings[installation.includedir] = digest(installation.includedir / "callsite.h")
        flags = [flag for flag in self._flags(build) if not flag.startswith(PROFILE_PLACE)]
        if build.variant in WITH_PROFILE:
            flags.append(digest(self.profile(build)))
        if build.variant in WITH_COUNTS:
            meanings[self.counts(build)] = key_of(
                [digest(path) for path in sorted(self.counts(build).iterdir())])
        if build.variant in WITH_GCC_PGO:
            # GCC knows a static function's counts by the path of its source.
            flags += map(str, sources.units + sources.drivers)
        words = " ".join(flags + self._libraries(build))
        for path, meaning in meanings.items():
            words = words.replace(str(path), meaning)
        return (program.name, compiler, compiler.version, sources.identity, program.flags,
                program.includes, words)

    def _make(self, build: Build, sources: Sources, folder: Path) -> None:
        name = build.program.name
        progress(f"building {name} ({build.variant})")
        command, libraries = self.compile_command(build, sources), self._libraries(build)
        if build.variant in WITH_GCC_PGO:
            # Otherwise counts are named after this folder, and each build has its own.
            command.append(f"-fprofile-prefix-path={folder}")
        if build.program.library_of:
            objects = self._compile([*command, "-fPIC"], sources.units, folder)
            run([*command, "-shared", *objects, "-o", "library.so"], cwd=folder)
            plain = self.compile_command(replace(build, variant="plain"), sources)
            run([*plain, *sources.drivers, "-L.", "-l:library.so", "-Wl,-rpath,$ORIGIN",
                 *libraries, "-o", name], cwd=folder)
        else:
            objects = self._compile(command, sources.units + sources.drivers, folder)
            run([*command, *objects, *libraries, "-o", name], cwd=folder)
        for file in objects:
            (folder / file).unlink()

    def _compile(self, command: list[str], units: list[Path], folder: Path) -> list[str]:
        if not units:
            raise BenchError(f"no source files for {folder}")

        def compile_unit(unit: Path) -> str:
            output = f"{unit.parent.name}-{unit.stem}.o"
            with self._compilers:
                run([*command, "-c", unit, "-o", output], cwd=folder)
            return output

        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(compile_unit, units))
