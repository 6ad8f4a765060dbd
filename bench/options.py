"""The command line, which `make bench` takes from BENCH_FLAGS."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from bench.contenders import STEPS, PEERS
from bench.sections.catalogue import SECTIONS
from bench.workloads import WORKLOADS


def absolute(text: str) -> Path:
    return Path(text).resolve()


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)


def names_from(known: Sequence[str], **groups: Sequence[str]) -> Callable[[str], list[str]]:
    """A parser for a comma-separated list. The result is in the order of `known`."""
    def parse(text: str) -> list[str]:
        chosen = {name for word in text.split(",") for name in groups.get(word, [word])}
        if unknown := chosen - set(known):
            raise argparse.ArgumentTypeError(
                f"unknown name {min(unknown)!r}; choose from {', '.join([*known, *groups])}")
        return [name for name in known if name in chosen]
    return parse


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench", description="Compare callsite with other allocators. A LIST has commas.")
    sections = [section.name for section in SECTIONS]
    usual = [section.name for section in SECTIONS if section.by_default]
    programs = [*(program.name for program in WORKLOADS),
                *(name for section in SECTIONS for name in section.programs)]
    quick = [program.name for program in WORKLOADS if not program.slow_to_compile]
    add = parser.add_argument
    add("--sections", metavar="LIST", type=names_from(sections, default=usual), default=usual,
        help=f"{', '.join(sections)}; `default` is all but "
             f"{', '.join(name for name in sections if name not in usual)}")
    add("--programs", metavar="LIST", default=programs,
        type=names_from(programs, quick=quick),
        help=f"{', '.join(programs)}; `quick` are those that compile fastest (default: all)")
    add("--contenders", metavar="LIST", type=names_from(PEERS + STEPS, callsite=STEPS),
        help=f"{', '.join(PEERS + STEPS)}; `callsite` is the last three (default: all)")
    add("--base", metavar="REVISION|PREFIX", default="HEAD",
        help="what the section `change` compares with (default: HEAD)")
    add("--rounds", metavar="N", type=positive, default=12, help="of each comparison (default: 12)")
    add("--input", choices=("train", "ref"), default="ref",
        help="what to measure on; train is only good as a smoke test (default: ref)")
    add("--drift-seconds", metavar="N", type=positive, default=600,
        help="how long the section `drift` runs (default: 600)")
    add("--mimalloc3", metavar="PREFIX", type=absolute, help="holds lib/libmimalloc.so.3")
    add("--cflags", type=shlex.split, default="-O2 -g", help="for every build (default: -O2 -g)")
    add("--jobs", metavar="N", type=positive, default=len(os.sched_getaffinity(0)),
        help="compilers to run at once (default: one for each core)")
    add("--build-only", action="store_true", help="fetch, build and train, but measure nothing")

    add = parser.add_argument_group("given by `make bench`").add_argument
    for name in ("work", "callsite", "source"):
        add(f"--{name}", metavar="PATH", type=absolute, required=True)
    add("--cc", type=shlex.split, default="gcc")
    return parser


def parse_options(argv: Sequence[str]) -> argparse.Namespace:
    parser = make_parser()
    options = parser.parse_args(argv)
    needs_peers = options.sections != ["change"]
    if options.contenders is None:
        options.contenders = [name for name in (PEERS if needs_peers else ()) + STEPS
                              if name != "mimalloc3" or options.mimalloc3]
    if needs_peers and not set(options.contenders) & set(PEERS):
        parser.error(f"--contenders needs a peer to compare with: {', '.join(PEERS)}")
    return options
