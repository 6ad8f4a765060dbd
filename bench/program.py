"""What the harness needs to know to build and run one program."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bench.debian import SourcePackage

PROGRAMS_FOLDER = Path(__file__).resolve().parent / "programs"


@dataclass(frozen=True)
class Program:
    """Sources are compiled directly, so the flags given are exactly the flags used.

    A run writes files only in the folder where it starts, and prints the same bytes every time.
    """

    name: str
    sizes: tuple[int, int]  # Of the train and ref inputs.
    drivers: tuple[str, ...] = ()  # Files in PROGRAMS_FOLDER.
    package: SourcePackage | None = None
    sources: tuple[str, ...] = ()  # Globs, relative to the package's tree.
    exclude: str = "$^"  # Regular expression: file names to leave out.
    includes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    # Given the package's tree, the files that its build system would have written.
    headers: Callable[[Path], Mapping[str, str]] | None = None
    # Writes the input file, which is the last argument. Without it the size is.
    generate: Callable[[random.Random, int], Iterator[str]] | None = None
    suffix: str = ""
    arguments: tuple[str, ...] = ()
    size_option: str = ""  # Goes in front of the size, in the same word.
    # For a server: a C file in PROGRAMS_FOLDER that is given its command, starts it and loads it.
    client: str = ""
    has_window: bool = False  # Trains between `callsite record start` and `stop`.
    slow_to_compile: bool = False  # Takes longer than any that `make bench-quick` builds.
    # Set to build that program's package as a shared library, under a plain driver and without
    # the runtime. It lends its sources, inputs and profile.
    library_of: Program | None = None

    @property
    def origin(self) -> Program:
        return self.library_of or self

    def size(self, kind: str) -> int:
        train, ref = self.sizes
        return {"train": train, "ref": ref, "tenfold": 10 * train}[kind]


def chosen_from(known: Collection[str], names: Collection[str]) -> list[str]:
    """A choice narrows only the group of programs that it has a name from."""
    return [name for name in known if name in names] or list(known)
