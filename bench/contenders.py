"""The allocators being compared, and the proof that each is really in use, as it was set."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bench.process import BenchError, run
from bench.toolchain import Installation
from bench.workspace import Workspace

# Name: Debian package, library.
DEBIAN_PEERS: Mapping[str, tuple[str, str]] = {
    "jemalloc": ("libjemalloc2", "libjemalloc.so.2"),
    "tcmalloc": ("libtcmalloc-minimal4", "libtcmalloc_minimal.so.4"),
    "mimalloc2": ("libmimalloc2.0", "libmimalloc.so.2"),
}
PEERS = ("glibc", *DEBIAN_PEERS, "mimalloc3")
STEPS = ("runtime", "plugin", "profile")  # Of using callsite; each includes the one before.
UNTRAINED = (*PEERS, "runtime", "plugin")
FOR_SERVERS = ("glibc", "jemalloc", *STEPS)  # The peers are the two that servers ship with.


@dataclass(frozen=True)
class PageSetting:
    suffix: str
    variable: str
    value: str
    huge_pages: bool = True


# Each of these allocators also runs with its setting. tcmalloc's needs a mounted hugetlbfs.
PAGE_SETTINGS: Mapping[str, PageSetting] = {
    "glibc": PageSetting("thp", "GLIBC_TUNABLES", "glibc.malloc.hugetlb=1"),
    "jemalloc": PageSetting("thp", "MALLOC_CONF", "thp:always"),
    "mimalloc2": PageSetting("large", "MIMALLOC_LARGE_OS_PAGES", "1"),
    "mimalloc3": PageSetting("large", "MIMALLOC_ALLOW_LARGE_OS_PAGES", "1"),
    "runtime": PageSetting("no-thp", "CALLSITE_OPTIONS", "huge_pages=0", huge_pages=False),
}
PEER_LABELS = (*PEERS, *(f"{name}-{setting.suffix}" for name, setting in PAGE_SETTINGS.items()
                         if name in PEERS))


@dataclass(frozen=True)
class Contender:
    label: str
    name: str = ""  # By which it is chosen, if it can be; shared with its page setting.
    variant: str = "plain"  # Of the build that it runs.
    provider: str = "libc.so.6"  # The library that must serve malloc and free: a name or a path.
    environment: Mapping[str, str] = field(default_factory=dict)
    shim_instructions: int = 0  # Spent in the harness's shim, for each call.
    huge_pages: bool | None = None  # What its page setting asks for.


def preloading(name: str, library: Path) -> Contender:
    if not library.is_file():
        raise BenchError(f"{name}: {library} is missing")
    return Contender(name, name, "plain", str(library), {"LD_PRELOAD": str(library)})


def rebuilt(variant: str, installation: Installation) -> Contender:
    """A build that is linked with the runtime."""
    return Contender(variant, variant, variant, str(installation.runtime), installation.loader_path)


def step(name: str, installation: Installation) -> Contender:
    if name == "runtime":
        return preloading(name, installation.runtime)
    return rebuilt(name, installation)


def mimalloc3(workspace: Workspace, prefix: Path | None) -> Contender:
    if not prefix:
        raise BenchError("mimalloc3 needs --mimalloc3 PREFIX")
    library = prefix / "lib/libmimalloc.so.3"
    if not library.is_file():
        raise BenchError(f"mimalloc3: {library} is missing")
    shim = workspace.harness_program(
        "mimalloc_shim.c", "libmimalloc-shim.so",
        ["-shared", "-fPIC", "-fno-plt", "-fno-builtin", "-fcf-protection=none", "-fno-ipa-icf",
         str(library), f"-Wl,-rpath,{library.parent}"])
    return replace(preloading("mimalloc3", shim), shim_instructions=1)


def peer(name: str, workspace: Workspace, mimalloc3_prefix: Path | None) -> Contender:
    if name == "glibc":
        return Contender(name, name)
    if name == "mimalloc3":
        return mimalloc3(workspace, mimalloc3_prefix)
    _, library = DEBIAN_PEERS[name]
    path = run([*workspace.compiler.cc, f"-print-file-name={library}"]).stdout.strip()
    return preloading(name, Path(path).parent.resolve() / library)


def with_setting(contender: Contender, suffix: str, variable: str, value: str) -> Contender:
    # Only callsite's settings are passed on from the harness's own environment.
    inherited = os.environ.get(variable) if contender.name in STEPS else None
    value = f"{inherited},{value}" if inherited else value
    return replace(contender, label=f"{contender.label}-{suffix}",
                   environment={**contender.environment, variable: value})


def with_page_setting(contender: Contender) -> list[Contender]:
    """The contender, and the same again with its huge-page setting if it has one."""
    if not (setting := PAGE_SETTINGS.get(contender.name)):
        return [contender]
    twin = with_setting(contender, setting.suffix, setting.variable, setting.value)
    return [contender, replace(twin, huge_pages=setting.huge_pages)]


def peer_packages(names: Sequence[str]) -> list[str]:
    return [DEBIAN_PEERS[name][0] for name in names if name in DEBIAN_PEERS]


def best_peer(values: Mapping[str, float]) -> str:
    """The label of the peer with the lowest value."""
    return min((label for label in values if label in PEER_LABELS), key=lambda label: values[label])


def check_in_use(contender: Contender, binary: Path) -> None:
    """Have the dynamic loader bind every symbol, as `ldd -r` does, and see who serves the heap."""
    trace = run([binary], env={**contender.environment, "LD_TRACE_LOADED_OBJECTS": "1",
                               "LD_WARN": "1", "LD_BIND_NOW": "1", "LD_DEBUG": "bindings"}).stderr
    symbols = "malloc|calloc|realloc|free"
    if contender.provider != "libc.so.6":
        symbols += "|_Znwm|_ZdlPv|_ZdlPvm"
    providers = set(re.findall(rf" to (.+) \[\d+\]: normal symbol `(?:{symbols})'", trace))
    if not providers or any(contender.provider not in (path, Path(path).name)
                            for path in providers):
        raise BenchError(f"{contender.label} is not in use: the heap of {binary} is served by "
                         f"{', '.join(sorted(providers)) or 'nothing'}")


def huge_page_mode() -> str:
    """The kernel's: always, madvise or never."""
    setting = Path("/sys/kernel/mm/transparent_hugepage/enabled")
    return str(re.findall(r"\[(.*)\]", setting.read_text())[0]) if setting.exists() else "never"


def check_page_setting(contender: Contender, huge_share: float, mode: str) -> None:
    """Allocators ignore a variable that they do not know. The kernel's mode may overrule it too."""
    asked = contender.huge_pages
    if asked is None or mode == ("never" if asked else "always"):
        return
    if asked != (huge_share > 0):
        raise BenchError(f"the setting of {contender.label} has no effect: {huge_share:.0%} of its "
                         "memory is in huge pages")
