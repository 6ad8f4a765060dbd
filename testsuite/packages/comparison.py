"""What a build produced, and how it falls short of the plain one."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.process import run
from testsuite.packages.builder import Build
from testsuite.packages.catalogue import Package

RUNTIME = "libcallsite.so.1"


@dataclass(frozen=True)
class Binary:
    needed: frozenset[str]
    exported: frozenset[str]
    is_program: bool
    sites: int
    hinted: int  # Sites, and calls that set the context word.


def passed_tests(package: Package, build: Build) -> Counter[str]:
    log = build.log
    return Counter(name for pattern in package.passes
                   for name in re.findall(pattern, log, re.MULTILINE))


def read_binary(path: Path, callsite: str) -> Binary | None:
    """None for anything but a linked ELF file."""
    with path.open("rb") as stream:
        if stream.read(4) != b"\x7fELF":
            return None
    headers = run(["readelf", "--wide", "--segments", "--dynamic", str(path)]).stdout
    if "LOAD" not in headers:
        return None
    symbols = run(["nm", "--dynamic", "--defined-only", "--just-symbols", str(path)]).stdout
    report = json.loads(run([callsite, "inspect", "--json", str(path)]).stdout)
    sites = report["sites"]
    hinted = [site for site in sites if site["hint"] != "unknown"] + report["context_calls"]
    return Binary(needed=frozenset(re.findall(r"\(NEEDED\).*\[(.*)\]", headers)),
                  exported=frozenset(symbols.split()), is_program="INTERP" in headers,
                  sites=len(sites), hinted=len(hinted))


def packaged_files(build: Build) -> Iterator[tuple[str, Path]]:
    """Each regular file's name in its archive, and a copy that lasts until the next."""
    for archive in build.archives:
        with tempfile.TemporaryDirectory() as folder:
            run(["dpkg-deb", "--extract", str(archive), folder])
            for path in Path(folder).rglob("*"):
                if path.is_file() and not path.is_symlink():
                    yield f"{archive.name}:{path.relative_to(folder)}", path


def packaged_binaries(build: Build, callsite: str) -> dict[str, Binary]:
    return {name: binary for name, path in packaged_files(build)
            if (binary := read_binary(path, callsite))}


def binary_faults(plain: dict[str, Binary], rebuilt: dict[str, Binary]) -> Iterator[str]:
    for name in sorted(plain.keys() ^ rebuilt.keys()):
        yield f"{name} is in only one of the builds"
    for name in sorted(plain.keys() & rebuilt.keys()):
        before, after = plain[name], rebuilt[name]
        wanted = before.needed | {RUNTIME} if before.is_program else before.needed
        if after.needed != wanted:
            yield f"{name} differs in needing {sorted(after.needed ^ wanted)}"
        if not before.is_program and after.exported != before.exported:
            yield f"{name} differs in exporting {sorted(after.exported ^ before.exported)}"


def leaked_flags(build: Build) -> Iterator[str]:
    """Text files, such as .pc files, must not mention callsite."""
    for name, path in packaged_files(build):
        text = path.read_bytes()
        if b"callsite" in text and b"\0" not in text:
            yield f"{name} mentions callsite"


def test_faults(package: Package, plain: Build, rebuilt: Build) -> Iterator[str]:
    if not rebuilt.succeeded:
        yield f"the build failed; see {rebuilt.folder / 'log'}"
    if "internal compiler error" in rebuilt.log:
        yield "the compiler crashed"
    wanted = passed_tests(package, plain)
    if not wanted:
        yield "the plain build's log shows no test that passed"
    if lost := wanted - passed_tests(package, rebuilt):
        yield f"{lost.total()} tests no longer pass: {sorted(lost)[:5]}"


def differing_archives(first: Build, second: Build) -> Iterator[str]:
    for archive in first.archives:
        other = second.folder / archive.name
        if not other.exists() or other.read_bytes() != archive.read_bytes():
            yield f"{archive.name} differs from the one built in {first.folder}"
