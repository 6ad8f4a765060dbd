"""Rebuild Debian packages, unpatched, and check that callsite breaks none of them."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.process import BenchError, run
from testsuite.packages import comparison
from testsuite.packages.builder import Build, build_package, fetch, unpack
from testsuite.packages.catalogue import PACKAGES, Package

COLUMNS = ("Package", "Covers", "Build", "Tests passed", "Sites", "Hinted", "Result")


@dataclass(frozen=True)
class Job:
    package: Package
    source: Path
    folder: Path
    callsite: str
    resume: bool

    def build(self, variant: str, *mode: str, profile: Path | None = None) -> Build:
        """The plain build is always kept, since callsite has no part in it."""
        build = Build(self.folder / variant)
        if build.succeeded and (self.resume or variant == "plain"):
            return build
        unpack(self.source, build.folder)
        if profile:
            # A packager keeps the profile in the tree, so its path differs between folders too.
            mode = ("--use", str(shutil.copy(profile, build.folder)))
        build_package(build, () if variant == "plain" else (self.callsite, "build", *mode, "--"))
        return build

    def rebuilds(self) -> Iterator[tuple[Build, list[str]]]:
        """Each build with callsite, and the faults that only that kind of build can have."""
        yield self.build("plugin"), []
        if not self.package.two_stages:
            return
        training = self.build("generate", "--generate")
        yield training, []
        profile = self.folder / "profile"
        run([self.callsite, "merge", "-o", str(profile), str(training.folder / "raw")])
        final = self.build("use", profile=profile)
        yield final, []
        if self.package.twice:
            again = self.build("use-elsewhere", profile=profile)
            yield again, list(comparison.differing_archives(final, again))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def check(job: Job) -> Iterator[bool]:
    """Prints a row for each rebuild, and yields whether it is sound."""
    plain = job.build("plain")
    if not plain.succeeded:
        raise BenchError(f"even the plain build failed; see {plain.folder / 'log'}")
    plain_binaries = comparison.packaged_binaries(plain, job.callsite)
    plain_tests = comparison.passed_tests(job.package, plain)
    for build, faults in job.rebuilds():
        binaries = comparison.packaged_binaries(build, job.callsite)
        sites = sum(binary.sites for binary in binaries.values())
        hinted = sum(binary.hinted for binary in binaries.values())
        faults += comparison.test_faults(job.package, plain, build)
        faults += comparison.binary_faults(plain_binaries, binaries)
        faults += comparison.leaked_flags(build)
        closing = "rewrote [1-9]" if job.package.calls_allocator else ".* calls no allocator"
        if not re.search(f"(?m)^callsite build: {closing}", build.log):
            faults.append("the plugin did not do its work")
        if build.folder.name.startswith("use") and not hinted:
            faults.append("no site has a hint")
        passed = comparison.passed_tests(job.package, build) & plain_tests
        print_row(job.source.stem.replace("_", " "), job.package.covers, build.folder.name,
                  f"{passed.total()} of {plain_tests.total()}", sites, hinted,
                  "; ".join(faults) or "ok")
        yield not faults


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make check-packages", description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help="where sources and builds go")
    parser.add_argument("--callsite", required=True, help="an installed callsite command")
    parser.add_argument("--resume", action="store_true", help="keep builds that have succeeded")
    parser.add_argument("names", nargs="*", metavar="PACKAGE", help="default: all")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {package.name for package in PACKAGES}:
        parser.error(f"unknown packages: {' '.join(sorted(unknown))}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    os.umask(0o022)
    work = arguments.work.resolve()
    chosen = [each for each in PACKAGES if not arguments.names or each.name in arguments.names]
    sources = fetch(work, [package.name for package in chosen])
    print_row(*COLUMNS)
    print_row(*("---" for _ in COLUMNS))
    results = []
    for package in chosen:
        source = sources[package.name]
        job = Job(package, source, work / "builds" / source.stem, arguments.callsite,
                  arguments.resume)
        try:
            for sound in check(job):
                results.append(sound)
        except BenchError as error:
            print(f"{package.name}: {error}", file=sys.stderr)
            results.append(False)
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BenchError as error:
        sys.exit(f"check-packages: {error}")
