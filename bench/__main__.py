"""Build everything that the chosen sections need, then measure them one at a time."""

from __future__ import annotations

import argparse
import fcntl
import os
import platform
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from bench.base import base_installation
from bench.builds import Builder
from bench.contenders import (STEPS, check_page_setting, huge_page_mode, peer, peer_packages, step,
                              with_page_setting)
from bench.debian import require_packages, source_version
from bench.measure import Runner
from bench.options import parse_options
from bench.process import BenchError, progress
from bench.report import Report
from bench.sections.catalogue import SECTIONS
from bench.suite import Section, Suite
from bench.toolchain import Compiler, Installation
from bench.trial import Trial
from bench.workspace import Workspace

# A whole run needs about 120 of the store's folders.
KEPT_BUILDS = 300


def make_suite(options: argparse.Namespace, scratch: Path) -> Suite:
    compiler = Compiler(tuple(options.cc), tuple(options.cflags))
    workspace = Workspace(options.work, scratch, compiler)
    installation = Installation(options.callsite, compiler)
    chosen = [step(name, installation) if name in STEPS
              else peer(name, workspace, options.mimalloc3) for name in options.contenders]
    return Suite(
        workspace, installation,
        cache(lambda: base_installation(options.base, workspace, Path.cwd(), options.source,
                                        options.jobs)),
        Builder(workspace, options.jobs), Runner(workspace.launcher(), scratch),
        Report(options.work / "results" / time.strftime("%Y%m%d-%H%M%S")),
        options.programs, [each for contender in chosen for each in with_page_setting(contender)],
        options.rounds, options.input, options.drift_seconds)


def chosen_sections(options: argparse.Namespace) -> list[Section]:
    chosen = []
    for section in (section for section in SECTIONS if section.name in options.sections):
        if missing := [name for name in section.needs if name not in options.contenders]:
            progress(f"skipping {section.name}, which needs the contender {missing[0]}")
        else:
            chosen.append(section)
    return chosen


def huge_shares(suite: Suite) -> str:
    """How much of a heap each allocator puts in huge pages. Fails if a setting has no effect."""
    probe = suite.workspace.harness_program("huge_pages.c", "huge-pages", [])
    shares = []
    for contender in (each for each in suite.contenders if each.variant == "plain"):
        share = suite.runner.once(Trial(contender.label, [str(probe)],
                                        contender.environment))["huge_share"]
        check_page_setting(contender, share, huge_page_mode())
        shares.append(f"{contender.label} {share:.0%}")
    return ", ".join(shares)


def describe_setting(suite: Suite, options: argparse.Namespace) -> None:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    trees = {program.name: suite.workspace.tree(program) for program in suite.programs}
    setting = {
        "Processor": f"{models[0] if models else platform.machine()}, "
                     f"{len(os.sched_getaffinity(0))} cores",
        "System": f"Linux {platform.release()}, {' '.join(platform.libc_ver())}, "
                  f"huge pages {huge_page_mode()}",
        "Compiler": f"{suite.workspace.compiler.version}, {' '.join(options.cflags)}",
        "Sources": ", ".join(f"{name} {source_version(tree)}" for name, tree in trees.items()
                             if tree.is_dir()),
        "Share of a 64 MiB heap in huge pages": huge_shares(suite),
        "Rounds": f"{options.rounds}, on the {options.input} input",
        "Base": options.base if "change" in options.sections else "",
        "CALLSITE_OPTIONS": os.environ.get("CALLSITE_OPTIONS", ""),
    }
    suite.report.samples["setting"] = setting
    suite.report.text("# Benchmark")
    suite.report.text("\n".join(f"- {what}: {text}" for what, text in setting.items() if text))


def succeeds(action: Callable[[Suite, Section], None], suite: Suite, section: Section) -> bool:
    """One section's failure must not cost the figures of the others."""
    try:
        action(replace(suite, goal=section.goal), section)
    except BenchError as error:
        progress(f"error in {section.name}: {error}")
        return False
    return True


def build(suite: Suite, section: Section) -> None:
    builds = list(section.builds(suite))
    suite.workspace.fetch(needed.program for needed in builds)
    suite.builder.make_all(builds)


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
    suite.workspace.store.keep_latest(KEPT_BUILDS)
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
