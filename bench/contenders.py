"""The allocators being compared, and the proof that each is really in use."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.process import BenchError, run
from bench.workspace import Workspace

# Name: Debian package, library, environment.
DEBIAN_PEERS: Mapping[str, tuple[str, str, Mapping[str, str]]] = {
    "jemalloc": ("libjemalloc2", "libjemalloc.so.2", {}),
    "jemalloc-thp": ("libjemalloc2", "libjemalloc.so.2", {"MALLOC_CONF": "thp:always"}),
    "tcmalloc": ("libtcmalloc-minimal4", "libtcmalloc_minimal.so.4", {}),
    "mimalloc2": ("libmimalloc2.0", "libmimalloc.so.2", {}),
}
PEERS = ("glibc", *DEBIAN_PEERS, "mimalloc3")
LADDER = ("runtime", "plugin", "profile")


@dataclass(frozen=True)
class Contender:
    name: str
    variant: str = "plain"  # Of the build that it runs.
    provider: str = "libc.so.6"  # The library that must serve malloc and free.
    environment: Mapping[str, str] = field(default_factory=dict)
    shim_instructions: int = 0  # Spent in the harness's shim, for each call.


def preloading(name: str, library: Path, settings: Mapping[str, str],
               shim_instructions: int = 0) -> Contender:
    if not library.is_file():
        raise BenchError(f"{name}: {library} is missing")
    return Contender(name, "plain", library.name, {"LD_PRELOAD": str(library), **settings},
                     shim_instructions)


def mimalloc3(workspace: Workspace, prefix: Path) -> Contender:
    library = prefix / "lib/libmimalloc.so.3"
    if not library.is_file():
        raise BenchError(f"mimalloc3: {library} is missing")
    shim = workspace.harness_program(
        "mimalloc_shim.c", "libmimalloc-shim.so",
        ["-shared", "-fPIC", "-fno-plt", "-fno-builtin", "-fcf-protection=none", "-fno-ipa-icf",
         str(library), f"-Wl,-rpath,{library.parent}"])
    return preloading("mimalloc3", shim, {}, shim_instructions=1)


def make_contender(name: str, workspace: Workspace, mimalloc3_prefix: Path | None) -> Contender:
    toolchain = workspace.toolchain
    if name == "glibc":
        return Contender(name)
    if name in DEBIAN_PEERS:
        _, library, settings = DEBIAN_PEERS[name]
        path = run([*toolchain.cc, f"-print-file-name={library}"]).stdout.strip()
        return preloading(name, Path(path).parent.resolve() / library, settings)
    if name == "mimalloc3":
        if not mimalloc3_prefix:
            raise BenchError("mimalloc3 needs --mimalloc3 PREFIX")
        return mimalloc3(workspace, mimalloc3_prefix)
    if name == "runtime":
        return preloading(name, toolchain.runtime, {})
    return Contender(name, name, toolchain.runtime.name)


def peer_packages(names: Sequence[str]) -> list[str]:
    return [DEBIAN_PEERS[name][0] for name in names if name in DEBIAN_PEERS]


def check_in_use(contender: Contender, binary: Path) -> None:
    """Have the dynamic loader bind every symbol, as `ldd -r` does, and see who serves the heap."""
    trace = run([binary], env={**contender.environment, "LD_TRACE_LOADED_OBJECTS": "1",
                               "LD_WARN": "1", "LD_BIND_NOW": "1", "LD_DEBUG": "bindings"}).stderr
    symbols = "malloc|calloc|realloc|free"
    if contender.provider != "libc.so.6":
        symbols += "|_Znwm|_ZdlPv|_ZdlPvm"
    found = re.findall(rf" to (.+) \[\d+\]: normal symbol `(?:{symbols})'", trace)
    providers = {Path(path).name for path in found}
    if providers != {contender.provider}:
        raise BenchError(f"{contender.name} is not in use: the heap of {binary} is served by "
                         f"{', '.join(sorted(providers)) or 'nothing'}")
