"""The compiler, and an installed callsite."""

from __future__ import annotations

import json
import re
import shlex
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bench.cache import digest
from bench.process import run


def code_digest(binary: Path) -> str:
    """Leaves out what only tells where it was built: the debug information and the build ID."""
    with tempfile.NamedTemporaryFile() as stripped:
        run(["objcopy", "--strip-all", "-R", ".note.gnu.build-id", binary, stripped.name])
        return digest(Path(stripped.name))


@dataclass(frozen=True)
class Compiler:
    cc: tuple[str, ...]
    cflags: tuple[str, ...]

    @property
    def cxx(self) -> list[str]:
        """The C++ driver of the same GCC, since no other can load the plugin."""
        return [re.sub(r"g?cc(?=[^/]*$)(?!ache)", "g++", word) for word in self.cc]

    @cached_property
    def version(self) -> str:
        return run([*self.cc, "--version"]).stdout.splitlines()[0]


@dataclass(frozen=True)
class Installation:
    """The command says where the other parts are."""

    command: Path
    compiler: Compiler

    def ask(self, *arguments: str | Path) -> list[str]:
        """The words that `callsite flags` or `callsite libs` prints."""
        answer = run([self.command, *arguments], env={"CC": shlex.join(self.compiler.cc)})
        return shlex.split(answer.stdout)

    def _path_after(self, flag: str) -> Path | None:
        paths = (word.removeprefix(flag) for word in self.ask("flags") if word.startswith(flag))
        return next(map(Path, paths), None)

    @cached_property
    def plugin(self) -> Path:
        plugin = self._path_after("-fplugin=")
        assert plugin, "`callsite flags` fails when it finds no plugin"
        return plugin

    @cached_property
    def includedir(self) -> Path:
        return self._path_after("-idirafter") or Path("/usr/include")

    @property
    def libdir(self) -> Path:
        """The plugin is LIBDIR/callsite/gcc-N/callsite.so."""
        return self.plugin.parents[2]

    @property
    def runtime(self) -> Path:
        return self.libdir / "libcallsite.so.1"

    @property
    def loader_path(self) -> dict[str, str]:
        """Builds name no folder, so that one build can run with any installation's runtime."""
        return {"LD_LIBRARY_PATH": str(self.libdir)}

    @cached_property
    def plugin_digest(self) -> str:
        return code_digest(self.plugin)

    @cached_property
    def training_digests(self) -> list[str]:
        """Of everything besides the training build that shapes a profile."""
        recorders = sorted((self.libdir / "callsite").glob("*.so*"))
        return [code_digest(path) for path in (self.command, *recorders)]

    @cached_property
    def knows_goals(self) -> bool:
        """A base revision may not."""
        return "--goal" in run([self.command, "merge", "--help"]).stdout

    def inspect(self, binary: Path, *options: str | Path) -> dict[str, Any]:
        return dict(json.loads(run([self.command, "inspect", "--json", binary, *options]).stdout))
