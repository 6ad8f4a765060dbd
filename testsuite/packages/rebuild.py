"""One package's rebuild, judged against the archive's and, where that falls short, a plain one."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from testsuite.packages.archive import Archive
from testsuite.packages.contents import differences, package_name, read_contents
from testsuite.packages.outcomes import read_outcomes
from testsuite.packages.sbuild import Build, sbuild
from testsuite.packages.workspace import Workspace


@dataclass
class Result:
    name: str
    variant: str
    version: str = ""
    built: bool = False
    passed: int = 0
    failed: int = 0
    sites: int = 0
    hinted: int = 0
    kibibytes: int = 0
    archive_kibibytes: int = 0
    seconds: float = 0
    plain_seconds: float = 0  # Of a plain build that ran at the same time.
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # What is so in a plain build too.


def some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def first_error(build: Build) -> str:
    errors = re.findall(r"(?m)^.*(?:\berror: |make\S*: \*\*\* ).*$", build.log)
    return errors[0].strip()[:120] if errors else "no error is named"


@dataclass(frozen=True)
class Rebuild:
    work: Workspace
    archive: Archive
    callsite: str
    name: str

    def folder(self, variant: str) -> Path:
        """callsite has no part in a plain build, so that outlives a change to it."""
        is_plain = variant.startswith(("plain", "control"))
        parent = self.work.folder / "without" if is_plain else self.work.own_packages.parent
        return parent / self.name / variant

    def build(self, variant: str, tests: bool = True) -> Build:
        folder = self.folder(variant if tests else f"{variant}-untested")
        return sbuild(self.work, self.archive.source(self.name), folder, variant, tests=tests)

    def packaged(self, variant: str) -> Build:
        """A build that a test has stopped leaves no .deb files, so it is repeated without tests."""
        build = self.build(variant)
        return build if build.succeeded else self.build(variant, tests=False)

    def judge_tests(self, result: Result) -> None:
        build = self.build(result.variant)
        last_stage = re.split(r"(?m)^dpkg-buildpackage: info: source package ", build.log)[-1]
        outcomes = read_outcomes(last_stage)
        result.passed, result.failed = outcomes.passed.total(), outcomes.failed.total()
        if "internal compiler error" in build.log:
            result.faults.append("the compiler crashed")
        if build.succeeded and not outcomes.failed:
            return
        plain = self.build("plain")
        if lost := outcomes.lost_since(read_outcomes(plain.log)):
            result.faults.append(f"no longer passed: {some(lost)}")
        elif plain.succeeded and not build.succeeded:
            result.faults.append(f"the build failed: {first_error(build)}")
        else:
            cause = some(sorted(outcomes.failed)) or first_error(plain)
            result.remarks.append(f"fails plainly too: {cause}")

    def judge_contents(self, result: Result, build: Build) -> None:
        ours = read_contents(build.archives, self.callsite)
        theirs = read_contents((path for path in self.archive.binaries(self.name)
                                if package_name(path) in ours.kibibytes), self.callsite)
        result.sites = sum(binary.sites for binary in ours.binaries.values())
        result.hinted = sum(binary.hinted for binary in ours.binaries.values())
        result.kibibytes = sum(ours.kibibytes.values())
        result.archive_kibibytes = sum(theirs.kibibytes.values())
        if unexplained := list(differences(theirs, ours)):
            plain = read_contents(self.packaged("plain").archives, self.callsite)
            if faults := list(differences(plain, ours)):
                result.faults.append(some(faults))
            else:
                result.remarks.append(f"as in a plain build, {some(unexplained)}")
        if not re.search(r"(?m)^callsite build: (rewrote [1-9]|.* calls no allocator)", build.log):
            result.faults.append("the plugin did not do its work")
        if result.variant == "two-stages" and not result.hinted:
            result.faults.append("no site has a hint")

    def judge(self, variant: str) -> Result:
        version = self.archive.source(self.name).stem.partition("_")[2]
        result = Result(self.name, variant, version, seconds=self.build(variant).seconds)
        self.judge_tests(result)
        if not result.faults or self.build(variant).succeeded:
            build = self.packaged(variant)
            result.built = build.succeeded
            if build.succeeded:
                self.judge_contents(result, build)
            else:
                result.faults.append(f"it does not build: {first_error(build)}")
        return result
