"""Check each way to install callsite, on a system that has nothing else."""

import argparse
import re
import subprocess
from pathlib import Path

from bench.debian import require_packages
from testsuite.packages.chroot import Chroot
from testsuite.packages.manual import recipe
from testsuite.packages.sbuild import own_source, sbuild
from testsuite.packages.workspace import Workspace, add_arguments, progress, run_job

RPM_SCRIPT = Path(__file__).with_name("rpm.sh")


def readme(work: Workspace, log: Path) -> bool:
    """A checkout has no configure script."""
    chroot = Chroot("apt")
    chroot.copy_in("/job", work.tarball)
    chroot.add_command("sh", "-ec", "cd /job; tar -xf *.tar.gz; cd */; rm configure Makefile.in\n"
                       + recipe("README.md", "callsite", "sh"), online=True)
    return chroot.run(work, log)


def debian(work: Workspace, log: Path) -> bool:
    """Builds the packages with their tests on, and runs lintian on them and on their source."""
    source = own_source(work)
    build = sbuild(work, source, work.scratch / "debian", "plain")
    log.write_text(build.log)
    if not build.succeeded or not re.search(r"(?m)^# PASS: +[1-9]", build.log):
        return False
    with log.open("a") as stream:
        lintian = ["lintian", "--allow-root", "--fail-on=error"]
        return subprocess.call([*lintian, source, *build.archives], stdout=stream,
                               stderr=stream) == 0


def rpm(work: Workspace, log: Path) -> bool:
    chroot = Chroot("buildd")
    chroot.copy_in("/job", work.tarball, RPM_SCRIPT)
    chroot.add_command("sh", "/job/rpm.sh", online=True)
    return chroot.run(work, log)


CHECKS = {check.__name__: check for check in (readme, debian, rpm)}


def main() -> list[bool]:
    parser = argparse.ArgumentParser(prog="make check-release", description=__doc__)
    add_arguments(parser)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"default: {' '.join(CHECKS)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(CHECKS):
        parser.error(f"unknown checks: {' '.join(sorted(unknown))}")
    require_packages(["lintian"])
    work = Workspace(arguments)
    (work.folder / "release").mkdir(exist_ok=True)
    verdicts = []
    for name in arguments.checks or CHECKS:
        log = work.folder / "release" / f"{name}.log"
        progress(f"checking {name}; see {log}")
        verdicts.append(CHECKS[name](work, log))
        print(f"{'PASS' if verdicts[-1] else 'FAIL'}: {name}", flush=True)
    return verdicts


if __name__ == "__main__":
    run_job(main)
