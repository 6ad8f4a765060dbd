"""Run a whole system on the rebuilt packages, with the runtime in its /etc/ld.so.preload.

What fails there is tried again on a system of the archive's packages and glibc's allocator.
"""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bench.process import BenchError
from testsuite.packages.chroot import Chroot
from testsuite.packages.sbuild import Build
from testsuite.packages.workspace import Workspace, add_arguments, progress, run_job

SCRIPTS = [Path(__file__).with_name(name) for name in ("install.sh", "suites.sh")]


def rebuilt_archives(work: Workspace) -> list[Path]:
    return [archive for finished in work.own_packages.parent.glob("*/plugin*/finished")
            for archive in Build(finished.parent).archives]


def run_system(work: Workspace, name: str, archives: Sequence[Path], tests: Sequence[str]) -> str:
    log = work.own_packages.with_name("system") / f"{name}.log"
    progress(f"running the system with {name}; see {log}")
    chroot = Chroot("standard")
    chroot.copy_in("/job", *SCRIPTS)
    chroot.copy_in("/job/debs", *archives)
    chroot.add_command("sh", "/job/install.sh", online=True)
    chroot.add_command("sh", "/job/suites.sh", *tests)
    if not chroot.run(work, log):
        raise BenchError(f"the system with {name} did not run to its end; see {log}")
    return log.read_text(errors="replace")


def verdicts(log: str, verdict: str) -> set[str]:
    return set(re.findall(rf"(?m)^system {verdict}: (.+)$", log))


def main() -> list[bool]:
    parser = argparse.ArgumentParser(prog="make check-system", description=__doc__)
    add_arguments(parser)
    parser.add_argument("tests", nargs="*", metavar="SUITE[/TEST]", help="default: all")
    arguments = parser.parse_args()
    work = Workspace(arguments)
    if not (archives := rebuilt_archives(work)):
        raise BenchError("nothing is rebuilt from today's sources; run `make check-packages` first")
    log = run_system(work, "callsite", [*archives, *work.own_packages.glob("libcallsite1_*")],
                     arguments.tests)
    passed, failed = verdicts(log, "PASS"), verdicts(log, "FAIL")
    failing_tests = {failure.split()[0] for failure in failed}
    if failed:
        failed -= verdicts(run_system(work, "glibc", [], sorted(failing_tests)), "FAIL")

    def by_suite(tests: set[str]) -> Counter[str]:
        return Counter(test.partition("/")[0] for test in tests)

    ours = {failure.split()[0] for failure in failed}
    columns = [by_suite(tests) for tests in (passed, failing_tests - ours, ours)]
    print(*re.findall(r"(?m)^\d+ of the \d+ packages .*", log))
    print("| Suite | Passed | Failed on glibc too | Failed |\n| --- | --- | --- | --- |")
    for suite in sorted(by_suite(passed | failing_tests)):
        print(f"| {suite} |", *(f"{column[suite]} |" for column in columns))
    for failure in sorted(failed):
        print(f"FAIL: {failure}")
    return [True] * len(passed) + [False] * len(ours)


if __name__ == "__main__":
    run_job(main)
