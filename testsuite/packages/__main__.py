"""Rebuild the core of Debian under sbuild, unpatched, and check that callsite breaks nothing.

Stop it at any time: the next run goes on from there.
"""

import argparse
import itertools
import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from bench.process import BenchError
from testsuite.packages import table
from testsuite.packages.archive import Archive, choose
from testsuite.packages.rebuild import Rebuild, Result
from testsuite.packages.sbuild import provide_own_packages
from testsuite.packages.workspace import Stopped, Workspace, add_arguments, progress, run_job

# Their tests make a training run.
TWO_STAGES = ("diffutils", "grep", "mawk", "sed", "xz-utils")
# They have few tests or none, which would hide the cost of compiling.
TIMED = ("apt", "coreutils", "dash", "groff", "iproute2", "less", "nano", "procps", "shadow",
         "sqlite3")
CONTROL = "dash"


def result_file(work: Workspace, name: str, variant: str) -> Path:
    return work.own_packages.with_name("results") / f"{name}.{variant}.json"


def measure(rebuild: Rebuild, variant: str) -> Result:
    """A timed build runs beside its plain one, so that both meet the same load."""
    if variant != "plugin" or rebuild.name not in TIMED:
        return rebuild.judge(variant)
    beside = ["plain", "control"] if rebuild.name == CONTROL else ["plain"]
    if not (rebuild.folder(variant) / "finished").exists():
        for other in beside:
            shutil.rmtree(rebuild.folder(other), ignore_errors=True)
    rebuild.archive.source(rebuild.name)
    with ThreadPoolExecutor() as pool:
        builds = list(pool.map(rebuild.build, [variant, *beside]))
    result = rebuild.judge(variant)
    result.plain_seconds = builds[1].seconds
    for control in builds[2:]:
        result.remarks.append("a second plain build took "
                              f"{table.ratio(control.seconds, result.plain_seconds)}")
    return result


def check(rebuild: Rebuild, variant: str) -> Result:
    """A result is kept, unless the job itself went wrong."""
    stored = result_file(rebuild.work, rebuild.name, variant)
    if stored.exists():
        return Result(**json.loads(stored.read_text()))
    try:
        result = measure(rebuild, variant)
    except Stopped:
        raise
    except BenchError as error:
        return Result(rebuild.name, variant, faults=[" ".join(str(error).split())])
    stored.parent.mkdir(exist_ok=True)
    stored.with_suffix(".partial").write_text(json.dumps(asdict(result)))
    stored.with_suffix(".partial").rename(stored)
    return result


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make check-packages", description=__doc__)
    add_arguments(parser)
    parser.add_argument("--callsite", required=True, help="an installed callsite command")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="packages at a time")
    parser.add_argument("--list", action="store_true", help="only print the packages' names")
    parser.add_argument("names", nargs="*", metavar="PACKAGE",
                        help="any source packages; default: the core")
    return parser.parse_args()


def main() -> list[bool]:
    arguments = parse_arguments()
    work = Workspace(arguments)
    archive = Archive(work)
    names = list(dict.fromkeys(arguments.names or choose(archive.packages)))
    if arguments.list:
        print(*names, sep="\n")
        sys.exit()
    progress(f"callsite's own packages and the results are in {work.own_packages.parent}")
    provide_own_packages(work)
    tasks = [(name, variant) for name in names
             for variant in (("plugin", "two-stages") if name in TWO_STAGES else ("plugin",))]
    done = itertools.count(1)

    def perform(task: tuple[str, str]) -> Result:
        name, variant = task
        result = check(Rebuild(work, archive, arguments.callsite, name), variant)
        progress(f"[{next(done)}/{len(tasks)}] {name}, {variant}: {table.row(result)[-1]}")
        return result

    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = sorted(pool.map(perform, tasks), key=lambda result: result.name)
    totals = dict(table.totals(results))
    print(*table.lines(results), "", *totals, sep="\n")
    return [*(not result.faults for result in results), *totals.values()]


if __name__ == "__main__":
    run_job(main)
