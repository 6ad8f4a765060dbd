"""The compiler and the installed callsite under test."""

from __future__ import annotations

import json
import re
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bench.cache import digest
from bench.process import run


@dataclass(frozen=True)
class Toolchain:
    cc: list[str]
    cflags: list[str]
    callsite: Path
    plugin: Path
    libdir: Path
    includedir: Path

    @property
    def cxx(self) -> list[str]:
        """The C++ driver of the same GCC, since no other can load the plugin."""
        return [re.sub(r"g?cc(?=[^/]*$)(?!ache)", "g++", word) for word in self.cc]

    @property
    def runtime(self) -> Path:
        return self.libdir / "libcallsite.so.1"

    @cached_property
    def compiler_version(self) -> str:
        return run([*self.cc, "--version"]).stdout.splitlines()[0]

    def training_digests(self) -> list[str]:
        """Of everything besides the training build that shapes a profile."""
        recorders = sorted((self.libdir / "callsite").glob("*.so*"))
        return [digest(path) for path in (self.callsite, *recorders)]

    def ask(self, *arguments: str | Path) -> list[str]:
        """The words that `callsite flags` or `callsite libs` prints."""
        answer = run([self.callsite, *arguments], env={"CC": shlex.join(self.cc)})
        return shlex.split(answer.stdout)

    def inspect(self, binary: Path, *options: str | Path) -> dict[str, Any]:
        return dict(json.loads(run([self.callsite, "inspect", "--json", binary, *options]).stdout))
