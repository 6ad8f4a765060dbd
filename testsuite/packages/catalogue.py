"""The packages, and how each one's build log shows a test that passed."""

from dataclasses import dataclass

AUTOMAKE = r"^PASS: (\S+)"
CTEST = r"Test +#\d+: (\S+) \.* +Passed"
MESON = r"^ *\d+/\d+ (.+?) +OK +[\d.]+s$"


@dataclass(frozen=True)
class Package:
    name: str
    covers: str
    passes: tuple[str, ...]  # The first group of each match names a test.
    calls_allocator: bool = True
    two_stages: bool = False
    twice: bool = False  # Its last stage is built again in another folder.


PACKAGES = (
    Package("tinyxml2", "C++ library, CMake", (CTEST, r"^\d+: \[pass\] ([^\[\n]*)"),
            two_stages=True, twice=True),
    Package("scdoc", "C program, Make, static link", (r"^(\S.*?) +OK$",)),
    Package("jansson", "C library, autotools", (AUTOMAKE,), two_stages=True),
    Package("cmark", "C library and program, CMake", (CTEST,), two_stages=True),
    Package("mawk", "C interpreter, autoconf", (r"^([^/\n]+) OK$",)),
    Package("wayland", "C libraries, Meson, threads", (MESON,)),
    Package("libjsoncpp", "C++ library, CMake", (CTEST, r"^\d+: Testing (\S+): OK$")),
    Package("gawk", "C interpreter that opens modules, autotools", (r"^(ALL TESTS PASSED)$",)),
    Package("memcached", "C daemon that forks, threads, autotools",
            (r"^ok \d+ - (\S+)", r"^(t/\S+) \.+ ok$")),
    Package("lua-lpeg", "C module for a plain interpreter, Make, libtool", (r"^(OK)$",),
            calls_allocator=False),
    Package("libyaml", "C library, autotools", (AUTOMAKE,)),
    Package("json-c", "C library, CMake, strict symbols file", (CTEST,)),
    Package("popt", "C library, autotools", (AUTOMAKE,)),
    Package("libpipeline", "C library that forks, autotools", (AUTOMAKE,)),
    # Its check is silent unless it fails, and then the build fails.
    Package("libdeflate", "C library, Make, GCC's own PGO", (r"^\./(scripts/check\.sh)$",)),
)
