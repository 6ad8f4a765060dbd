"""Builds with sbuild, set up as the manual says. Each build has a folder of its own."""

import os
import re
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.process import BenchError, run
from testsuite.packages.manual import recipe
from testsuite.packages.workspace import SUITE, Workspace

WITH_SUBORDINATE_IDS = Path(__file__).with_name("with-subordinate-ids")

# Read after ~/.sbuildrc. The build is timed, and is not root's even when the job is.
SETTINGS = r"""
$unshare_tmpdir_template = "$ENV{TMPDIR}/sbuild.XXXXXXXX";
$build_user = 'builder';
$build_path = '/build/package';
my $wrapper = $build_env_cmnd // '';
$build_env_cmnd = '/usr/local/bin/timed';
push @{$external_commands->{'chroot-setup-commands'}},
    "printf '#!/bin/bash\nTIMEFORMAT=\"CPU seconds: %%%%U %%%%S\"\ntime $wrapper \"\$@\"\n'"
    . " >$build_env_cmnd && chmod 755 $build_env_cmnd";
1;
"""
TIMES = re.compile(r"CPU seconds: ([\d.]+) ([\d.]+)")


def configuration(variant: str) -> str:
    """The text of ~/.sbuildrc."""
    if variant in ("plain", "control"):
        return "1;\n"
    text = recipe("docs/packaging.md", "A mass rebuild with sbuild", "perl")
    if variant == "two-stages":
        text += recipe("docs/packaging.md", "Two stages under sbuild", "perl")
    return text


@dataclass(frozen=True)
class Build:
    folder: Path

    @cached_property
    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    @property
    def succeeded(self) -> bool:
        return bool(re.search(r"(?m)^Status: successful$", self.log))

    @property
    def seconds(self) -> float:
        """The CPU time of dpkg-buildpackage, and of callsite around it."""
        return sum(map(float, TIMES.findall(self.log)[-1]))

    @property
    def archives(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*.deb") if "-dbgsym_" not in path.name)


def sbuild(work: Workspace, source: Path, folder: Path, variant: str, tests: bool = True) -> Build:
    """A build that ran to its end, well or badly, is kept and not repeated."""
    finished = folder / "finished"
    if finished.exists():
        return Build(folder)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / ".sbuildrc").write_text(configuration(variant))
    (folder / ".settings").write_text(SETTINGS)
    (folder / "callsite-debs").symlink_to(work.own_packages)
    work.execute([WITH_SUBORDINATE_IDS, "sbuild", "--chroot-mode=unshare", "--nolog",
                  f"--chroot={work.chroot}", f"--dist={SUITE}", "--no-arch-all",
                  "--no-run-lintian", source],
                 folder / "log", HOME=str(folder), SBUILD_CONFIG=str(folder / ".settings"),
                 DEB_BUILD_OPTIONS=f"parallel={os.cpu_count()}{'' if tests else ' nocheck'}")
    build = Build(folder)
    if not TIMES.search(build.log):
        raise BenchError(f"sbuild did not get through the build; see {folder / 'log'}")
    finished.touch()
    return build


def own_source(work: Workspace) -> Path:
    """callsite's source package, made from the tarball."""
    folder = work.scratch / "own-source"
    (folder / "callsite").mkdir(parents=True, exist_ok=True)
    run(["tar", "-xf", work.tarball, "--strip-components=1"], cwd=folder / "callsite")
    run(["dpkg-source", "--build", "callsite"], cwd=folder)
    return next(folder.glob("*.dsc"))


def provide_own_packages(work: Workspace) -> None:
    if work.own_packages.exists():
        return
    build = sbuild(work, own_source(work), work.own_packages.with_name("callsite"), "plain",
                   tests=False)
    if not build.succeeded:
        raise BenchError(f"callsite's own packages do not build; see {build.folder / 'log'}")
    partial = work.scratch / work.own_packages.name
    partial.mkdir()
    for archive in build.archives:
        shutil.copy(archive, partial)
    partial.rename(work.own_packages)
