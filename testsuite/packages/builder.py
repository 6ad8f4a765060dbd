"""Fetches and builds source packages. Each build has a folder: WORK/builds/PACKAGE/VARIANT."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.debian import private_apt
from bench.process import BenchError, run

ISOLATE = Path(__file__).resolve().parent / "isolate"
TIME_LIMIT = "3600"


@dataclass(frozen=True)
class Build:
    folder: Path

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    @property
    def succeeded(self) -> bool:
        status = self.folder / "status"
        return status.exists() and status.read_text().strip() == "0"

    @property
    def archives(self) -> list[Path]:
        return sorted(self.folder.glob("*.deb"))


def progress(text: str) -> None:
    print(f"check-packages: {text}", file=sys.stderr, flush=True)


def fetch(work: Path, names: Sequence[str]) -> dict[str, Path]:
    """The .dsc file of each package, downloaded unless it is there already."""
    sources = work / "sources"
    sources.mkdir(exist_ok=True)
    missing = [name for name in names if not any(sources.glob(f"{name}_*.dsc"))]
    if missing:
        with tempfile.TemporaryDirectory(dir=work) as state:
            apt = private_apt(Path(state))
            run([*apt, "update"])
            for name in missing:
                progress(f"fetching {name}")
                # Aside, so that a download that fails leaves no .dsc behind.
                download = Path(tempfile.mkdtemp(dir=state))
                run([*apt, "source", "--download-only", "--only-source", name], cwd=download)
                shutil.copytree(download, sources, dirs_exist_ok=True)
    sources.chmod(0o755)
    return {name: max(sources.glob(f"{name}_*.dsc")) for name in names}


def require_dependencies(tree: Path) -> None:
    check = subprocess.run(["dpkg-checkbuilddeps", "-B"], cwd=tree, capture_output=True, text=True)
    if check.returncode == 0:
        return
    install = ["apt-get", "-qq", "-y", "--arch-only", "build-dep", str(tree)]
    if os.geteuid() != 0:
        raise BenchError(f"{check.stderr.strip()}; run: sudo {' '.join(install)}")
    progress(f"installing what {tree.parent.parent.name} needs")
    run(install, env={"DEBIAN_FRONTEND": "noninteractive"})


def unpack(source: Path, folder: Path) -> Build:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "raw").mkdir(parents=True)
    run(["dpkg-source", "--no-copy", "--extract", str(source), "source"], cwd=folder)
    require_dependencies(folder / "source")
    return Build(folder)


def build_package(build: Build, wrapper: Sequence[str] = ()) -> None:
    """Runs dpkg-buildpackage, after `wrapper`, with the package's tests on."""
    progress(f"building {build.folder.parent.name}: {build.folder.name}")
    environment = ["PATH=/usr/bin:/bin", f"HOME={build.folder}", "LC_ALL=C.UTF-8",
                   "DEB_BUILD_OPTIONS=parallel=1 noautodbgsym", "FAKEROOTDONTTRYCHOWN=1",
                   f"CALLSITE_PROFILE_DIR={build.folder / 'raw'}"]
    command = [str(ISOLATE), "env", "-i", "-C", "source", *environment, "timeout", TIME_LIMIT,
               *wrapper, "dpkg-buildpackage", "-B", "--no-sign", "--no-pre-clean"]
    with (build.folder / "log").open("wb") as log:
        status = subprocess.call(command, cwd=build.folder, stdin=subprocess.DEVNULL, stdout=log,
                                 stderr=log)
    (build.folder / "status").write_text(f"{status}\n")
