"""What is in a set of .deb files, and how it differs from another."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bench.process import run

RUNTIME = "libcallsite.so.1"


@dataclass(frozen=True)
class Binary:
    needed: frozenset[str]
    exported: frozenset[str]
    is_program: bool
    sites: int
    hinted: int  # Sites, and calls that set the context word.


@dataclass
class Contents:
    kibibytes: dict[str, int] = field(default_factory=dict)  # Each package's Installed-Size.
    binaries: dict[str, Binary] = field(default_factory=dict)
    leaks: list[str] = field(default_factory=list)  # Text files that mention callsite.


def read_binary(path: Path, callsite: str) -> Binary | None:
    """None for an ELF file that is not linked."""
    headers = run(["readelf", "--wide", "--segments", "--dynamic", path]).stdout
    if "LOAD" not in headers:
        return None
    symbols = run(["nm", "--dynamic", "--defined-only", "--just-symbols", path]).stdout
    report = json.loads(run([callsite, "inspect", "--json", path]).stdout)
    sites = report["sites"]
    hinted = [site for site in sites if site["hint"] != "unknown"] + report["context_calls"]
    # A library may name a loader too, so that it can be run, but has no entry for a debugger.
    return Binary(needed=frozenset(re.findall(r"\(NEEDED\).*\[(.*)\]", headers)),
                  exported=frozenset(symbols.split()),
                  is_program="INTERP" in headers and "(DEBUG)" in headers,
                  sites=len(sites), hinted=len(hinted))


def package_name(archive: Path) -> str:
    return archive.name.partition("_")[0]


def read_contents(archives: Iterable[Path], callsite: str) -> Contents:
    contents = Contents()
    for archive in archives:
        size = run(["dpkg-deb", "--field", archive, "Installed-Size"]).stdout
        contents.kibibytes[package_name(archive)] = int(size)
        with tempfile.TemporaryDirectory() as folder:
            run(["dpkg-deb", "--extract", archive, folder])
            for path in Path(folder).rglob("*"):
                if path.is_symlink() or not path.is_file() or ".build-id" in path.parts:
                    continue
                name = f"{package_name(archive)}:{path.relative_to(folder)}"
                data = path.read_bytes()
                if data.startswith(b"\x7fELF") and (binary := read_binary(path, callsite)):
                    contents.binaries[name] = binary
                elif b"callsite" in data and b"\0" not in data:
                    contents.leaks.append(name)
    return contents


def differences(plain: Contents, rebuilt: Contents) -> Iterator[str]:
    """A library keeps its interface. A program gains the runtime, and nothing else."""
    for name in sorted(plain.binaries.keys() ^ rebuilt.binaries.keys()):
        yield f"{name} is in only one of the builds"
    for name in sorted(plain.binaries.keys() & rebuilt.binaries.keys()):
        before, after = plain.binaries[name], rebuilt.binaries[name]
        wanted = before.needed | {RUNTIME} if before.is_program else before.needed
        if after.needed != wanted:
            yield f"{name} differs in needing {sorted(after.needed ^ wanted)}"
        if not before.is_program and after.exported != before.exported:
            yield f"{name} differs in exporting {sorted(after.exported ^ before.exported)[:3]}"
    for name in sorted(set(rebuilt.leaks) - set(plain.leaks)):
        yield f"{name} mentions callsite"
