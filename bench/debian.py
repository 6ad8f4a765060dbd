"""Debian's source packages, and the binary packages that only the benchmark needs."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from bench.process import BenchError, progress, run

APT_FOLDER = Path("/etc/apt")


@dataclass(frozen=True)
class SourcePackage:
    name: str
    version: str
    prepare: str = ""  # A shell command that generates sources in its tree,
    tools: tuple[str, ...] = ()  # and the packages that this needs.


def require_packages(names: Iterable[str]) -> None:
    """Install what is missing when root; otherwise say what to install."""
    if not shutil.which("dpkg-query"):
        return
    listing = run(["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n"]).stdout
    missing = sorted(set(names) - set(re.findall(r"(?m)^installed (\S+)$", listing)))
    if not missing:
        return
    if os.geteuid() != 0:
        raise BenchError(f"packages are missing; run: sudo apt-get install {' '.join(missing)}")
    progress(f"installing {' '.join(missing)}")
    run(["apt-get", "-qq", "update"])
    run(["apt-get", "-qq", "-y", "--no-install-recommends", "install", *missing],
        env={"DEBIAN_FRONTEND": "noninteractive"})


def apt_with_state(state: Path) -> list[str]:
    """An apt-get that reads its archives from `state`/sources, and leaves the system's alone."""
    (state / "sources").mkdir()
    (state / "lists/partial").mkdir(parents=True)
    options = (f"Dir::Etc::SourceParts={state}/sources", "Dir::Etc::SourceList=/dev/null",
               f"Dir::State::Lists={state}/lists", "Dir::Cache::pkgcache=",
               "Dir::Cache::srcpkgcache=")
    return ["apt-get", "-qq", *(f"-o{option}" for option in options)]


def private_apt(state: Path) -> list[str]:
    """One that sees the system's archives as sources."""
    apt = apt_with_state(state)
    for number, path in enumerate([*APT_FOLDER.glob("sources.list"),
                                   *APT_FOLDER.glob("sources.list.d/*.list"),
                                   *APT_FOLDER.glob("sources.list.d/*.sources")]):
        text = re.sub(r"(?m)^Types:.*$", "Types: deb-src", path.read_text())
        text = re.sub(r"(?m)^deb\s", "deb-src ", text)
        (state / "sources" / f"{number}{path.suffix}").write_text(text)
    return apt


def unpack(apt: list[str], request: str, state: Path) -> Path:
    download = Path(tempfile.mkdtemp(dir=state))
    run([*apt, "source", request], cwd=download)
    (tree,) = (path for path in download.iterdir() if path.is_dir())
    return tree


def fetch_sources(trees: Mapping[Path, SourcePackage], scratch: Path) -> None:
    """Unpack each package at its path, unless something is there already."""
    missing = {tree: package for tree, package in trees.items() if not tree.is_dir()}
    if not missing:
        return
    require_packages(["dpkg-dev", *(tool for each in missing.values() for tool in each.tools)])
    state = Path(tempfile.mkdtemp(dir=scratch))
    apt = private_apt(state)
    run([*apt, "update"])
    for tree, package in missing.items():
        progress(f"fetching {package.name} {package.version}")
        tree.parent.mkdir(parents=True, exist_ok=True)
        try:
            unpacked = unpack(apt, f"{package.name}={package.version}", state)
        except BenchError:
            progress(f"that version is gone; taking Debian's current {package.name}")
            unpacked = unpack(apt, package.name, state)
        if package.prepare:
            run(["sh", "-c", package.prepare], cwd=unpacked)
        unpacked.rename(tree)


def source_version(tree: Path) -> str:
    with (tree / "debian/changelog").open(errors="replace") as changelog:
        return changelog.readline().split()[1].strip("()")
