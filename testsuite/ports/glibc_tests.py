"""Runs glibc's own malloc tests: plain as the control, with the runtime preloaded, and rebuilt with
the plugin. Every test must pass all three ways, unless glibc_insides.txt gives a reason.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
SECONDS, MEBIBYTES = "600", "4096"
CHECKER = "libc_malloc_debug.so.0"

# The rest of glibc's include folder would hide the installed headers.
BORROWED_HEADERS = ("alloc_buffer.h", "array_length.h", "intprops.h", "libc-diag.h",
                    "libc-pointer-arith.h", "scratch_buffer.h")
# glibc_prelude.h has what the tests need of these.
EMPTY_HEADERS = ("config.h", "libc-symbols.h", "malloc-size.h", "shlib-compat.h", "stackinfo.h")


class Failure(Exception):
    pass


def execute(command, folder, environment=None):
    settings = [f"{name}={value}" for name, value in (environment or {}).items()]
    command = ["env", *settings, *map(str, command)]
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        status = subprocess.call([os.environ["CAP"], SECONDS, MEBIBYTES, *command], cwd=folder,
                                 stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        log.seek(0)
        if status:
            raise Failure(f"{shlex.join(command)} exited with {status}\n{log.read()[-1500:]}")


def find_tarball(source, work):
    if not source.exists():
        execute(["apt-get", "download", "glibc-source"], work)
        execute(["dpkg-deb", "-x", max(work.glob("glibc-source_*.deb")), "package"], work)
        source = work / "package/usr/src/glibc"
    tarballs = sorted(source.glob("glibc-*.tar.*"))
    if not tarballs:
        raise Failure(f"{source} holds no glibc-*.tar.*: set GLIBC_SOURCE")
    return tarballs[-1]


class Suite:
    """The unpacked tests, and the library of helpers that they link."""

    def __init__(self, work, compiler):
        self.work = work
        self.compiler = [*shlex.split(compiler), "-O2", "-w", "-pthread", "-DTEST_NO_MALLOPT",
                         "-include", HERE / "glibc_prelude.h", f"-I{work}/headers", f"-I{work}"]
        self.library = work / "support.a"

    def prepare(self, source, pool):
        if self.library.exists():
            return
        (self.work / "headers").mkdir(parents=True, exist_ok=True)
        execute(["tar", "-xf", find_tarball(source, self.work), "--strip-components=1",
                 "--wildcards", "--no-wildcards-match-slash", "*/malloc", "*/support", "*/include",
                 "*/test-skeleton.c"], self.work)
        for name in BORROWED_HEADERS:
            (self.work / "headers" / name).write_text(f'#include "../include/{name}"\n')
        for name in EMPTY_HEADERS:
            (self.work / "headers" / name).touch()
        sources = [path for path in (self.work / "support").glob("*.c")
                   if not re.match(r"tst-|test-|.*-container|links-dso", path.name)]
        objects = filter(None, pool.map(self.compile_helper, sources))
        execute(["ar", "rcs", self.library, *objects], self.work)

    def compile_helper(self, source):
        """Some need glibc's own build. A test that uses one of them then fails to link."""
        try:
            execute([*self.compiler, "-O0", "-I.", "-c", source], source.parent)
        except Failure:
            return None
        return source.with_suffix(".o")

    def cut(self, name, part):
        """Removes the call that runs one part of a test."""
        source = self.work / f"malloc/{name}.c"
        source.write_text(re.sub(rf'\w+ \("{part}",[^;]*;', "", source.read_text()))

    def makefile(self):
        text = (self.work / "malloc/Makefile").read_text().replace("\\\n", " ")
        return re.sub(r"\$\(objpfx\)/?", "", text).replace("libc_malloc_debug.so", CHECKER)

    def names(self):
        lists = re.findall(r"^(?:tests|tests-static|tests-internal|test-srcs) *[:+]?=(.*)",
                           self.makefile(), re.M)
        return sorted({name for name in " ".join(lists).split() if "$" not in name})

    def words(self, pattern):
        return " ".join(re.findall(pattern, self.makefile(), re.M)).split()


class Test:
    def __init__(self, suite, name, folder):
        self.suite, self.name, self.folder = suite, name, folder
        self.static = name in suite.words(r"^tests-static *:?=(.*)")
        self.environment = dict(word.split("=", 1) for word in suite.words(rf"^{name}-ENV =(.*)"))
        if name == "tst-mtrace":
            self.environment = {"LD_PRELOAD": CHECKER, "MALLOC_TRACE": "trace"}
        self.environment.update(TMPDIR=folder)

    def build(self, program, flags=(), libraries=()):
        needs = self.suite.words(rf"^{self.name}:(.*)")
        names = [self.name, *(word[:-2] for word in needs if word.endswith(".o"))]
        execute([*self.suite.compiler, *flags,
                 *(self.suite.work / f"malloc/{name}.c" for name in names), self.suite.library,
                 *(["-static"] if self.static else libraries),
                 *([f"-l:{CHECKER}"] if CHECKER in needs else []), "-o", program], self.folder)

    def run(self, program, **environment):
        execute([f"./{program}"], self.folder, self.environment | environment)
        if trace := self.environment.get("MALLOC_TRACE"):
            execute(["mtrace", trace], self.folder)

    def plain(self):
        self.build("plain")
        self.run("plain")

    def preloaded(self):
        runtime = f"{os.environ['STAGE_LIBDIR']}/libcallsite.so.1"
        self.run("plain", LD_PRELOAD=f"{runtime} {self.environment.get('LD_PRELOAD', '')}")

    def rebuilt(self):
        folder = os.environ["STAGE_LIBDIR"]
        self.build("rebuilt", ["-fchecking", f"-fplugin={os.environ['PLUGIN']}"],
                   [f"-L{folder}", f"-Wl,-rpath,{folder}", "-Wl,--no-as-needed", "-lcallsite"])
        self.run("rebuilt")


def try_test(suite, name):
    start = time.monotonic()
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        test = Test(suite, name, folder)
        for mode in (test.plain, test.preloaded, test.rebuilt):
            try:
                mode()
            except Failure as failure:
                print(f"FAIL: {name} ({mode.__name__}): {failure}", flush=True)
                passed = False
                if mode == test.plain:
                    break
    if passed:
        print(f"PASS: {name} ({time.monotonic() - start:.0f} s)", flush=True)
    return passed


def read_insides():
    lines = (HERE / "glibc_insides.txt").read_text().splitlines()
    return dict(line.split(None, 1) for line in lines if line and not line.startswith("#"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--compiler", required=True)
    parser.add_argument("--only", default="", help="a regular expression for the tests' names")
    options = parser.parse_args()

    suite = Suite(options.work.resolve(), options.compiler)
    insides = read_insides()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        try:
            suite.prepare(options.source.resolve(), pool)
        except Failure as failure:
            sys.exit(str(failure))
        names = [name for name in suite.names() if re.search(options.only, name)]
        for entry, reason in insides.items():
            name, _, part = entry.partition(":")
            if name in names:
                print(f"LEFT OUT: {entry}: {reason}", flush=True)
                if part:
                    suite.cut(name, part)
        results = list(pool.map(lambda name: try_test(suite, name),
                                (name for name in names if name not in insides)))
    print(f"{sum(results)} passed, {results.count(False)} failed, "
          f"{len(names) - len(results)} left out")
    return int(not results or not all(results))


if __name__ == "__main__":
    sys.exit(main())
