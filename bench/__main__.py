"""Build everything that the chosen sections need, then measure them one at a time."""

from __future__ import annotations

import argparse
import fcntl
import os
import platform
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from bench.builds import Builder
from bench.contenders import make_contender, peer_packages
from bench.debian import require_packages, source_version
from bench.measure import Runner
from bench.options import parse_options
from bench.process import BenchError, progress
from bench.report import Report
from bench.sections.catalogue import SECTIONS
from bench.suite import Section, Suite
from bench.toolchain import Toolchain
from bench.workloads import WORKLOADS
from bench.workspace import Workspace


def make_suite(options: argparse.Namespace, scratch: Path) -> Suite:
    toolchain = Toolchain(options.cc, options.cflags, options.callsite, options.plugin,
                          options.libdir, options.includedir)
    workspace = Workspace(options.work, scratch, toolchain)
    statistic: Callable[[list[float]], float] = statistics.median
    if options.statistic == "min":
        statistic = min
    return Suite(
        workspace, Builder(workspace, options.jobs), Runner(workspace.launcher(), scratch),
        Report(options.work / "results" / time.strftime("%Y%m%d-%H%M%S")),
        [program for program in WORKLOADS if program.name in options.programs],
        [make_contender(name, workspace, options.mimalloc3) for name in options.contenders],
        options.rounds, options.input, statistic)


def chosen_sections(options: argparse.Namespace) -> list[Section]:
    chosen = []
    for section in (section for section in SECTIONS if section.name in options.sections):
        if missing := [name for name in section.needs if name not in options.contenders]:
            progress(f"skipping {section.name}, which needs the contender {missing[0]}")
        else:
            chosen.append(section)
    return chosen


def describe_setting(suite: Suite, options: argparse.Namespace) -> None:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    huge_pages = Path("/sys/kernel/mm/transparent_hugepage/enabled")
    mode = re.findall(r"\[(.*)\]", huge_pages.read_text()) if huge_pages.exists() else []
    trees = {program.name: suite.workspace.tree(program) for program in suite.programs}
    setting = {
        "Processor": f"{models[0] if models else platform.machine()}, "
                     f"{len(os.sched_getaffinity(0))} cores",
        "System": f"Linux {platform.release()}, {' '.join(platform.libc_ver())}, "
                  f"huge pages {mode[0] if mode else 'absent'}",
        "Compiler": f"{suite.workspace.toolchain.compiler_version}, {' '.join(options.cflags)}",
        "Sources": ", ".join(f"{name} {source_version(tree)}" for name, tree in trees.items()
                             if tree.is_dir()),
        "Figures": f"{options.statistic} of {options.rounds} rounds on the {options.input} input",
        "CALLSITE_OPTIONS": os.environ.get("CALLSITE_OPTIONS", ""),
    }
    suite.report.samples["setting"] = setting
    suite.report.text("# Benchmark")
    suite.report.text("\n".join(f"- {what}: {text}" for what, text in setting.items() if text))


def succeeds(step: Callable[[Suite, Section], None], suite: Suite, section: Section) -> bool:
    """One section's failure must not cost the figures of the others."""
    try:
        step(suite, section)
    except BenchError as error:
        progress(f"error in {section.name}: {error}")
        return False
    return True


def build(suite: Suite, section: Section) -> None:
    builds = list(section.builds(suite))
    suite.workspace.fetch(needed.program for needed in builds)
    for needed in builds:
        suite.builder.binary(needed)


def measure(suite: Suite, section: Section) -> None:
    start = time.monotonic()
    suite.report.text(f"## {section.title}")
    try:
        section.measure(suite)
    finally:
        suite.report.end_section()
    progress(f"{section.name} took {time.monotonic() - start:.0f} s")


def run_sections(options: argparse.Namespace, scratch: Path) -> bool:
    sections = chosen_sections(options)
    require_packages([*peer_packages(options.contenders),
                      *(package for section in sections for package in section.packages)])
    suite = make_suite(options, scratch)
    good = [section for section in sections if succeeds(build, suite, section)]
    if not options.build_only:
        describe_setting(suite, options)
        good = [section for section in good if succeeds(measure, suite, section)]
        suite.report.summarize([section.name for section in sections if section not in good])
        progress(f"saved {suite.report.markdown} and {suite.report.json}")
    return good == sections


def main(argv: Sequence[str]) -> int:
    options = parse_options(argv)
    try:
        options.work.mkdir(parents=True, exist_ok=True)
        with (options.work / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise BenchError(f"another benchmark is using {options.work}") from error
            with tempfile.TemporaryDirectory(prefix="scratch-", dir=options.work) as scratch:
                return 0 if run_sections(options, Path(scratch)) else 1
    except (BenchError, OSError) as error:
        progress(f"error: {error}")
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
