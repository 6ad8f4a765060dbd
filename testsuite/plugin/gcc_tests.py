"""Runs GCC's own C and C++ execution tests that allocate, plain and in each of the plugin's modes.

A test that fails plain, as one that needs more of DejaGnu does, is left out. Any other failure is
new, and is reported with its output.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SUITES = ("gcc.c-torture/execute", "gcc.dg", "c-c++-common", "g++.dg", "g++.old-deja")
ALLOCATES = re.compile(r"(malloc|calloc|realloc|aligned_alloc|memalign|strn?dup)\s*\(|\bnew\b")
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
OPTIONS = re.compile(r'\{\s*dg-(?:additional-)?options\s+"([^"]*)"\s*\}')
# The plugin leaves sanitized code alone.
SANITIZER_FOLDERS = {"asan", "hwasan", "tsan"}
SECONDS, MEBIBYTES = "300", "4096"


def unpack(source, work):
    """The testsuite folder of a GCC source tree, or of the tarball in a folder."""
    if (source / "gcc/testsuite").is_dir():
        return source / "gcc/testsuite"
    tarballs = sorted(source.glob("gcc-*.tar.*"))
    if not tarballs:
        sys.exit(f"{source} holds no GCC source: install Debian's gcc-N-source, or set GCC_SOURCE")
    if not (work / "unpacked").exists():
        work.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-xf", tarballs[0], "-C", work, "--strip-components=3",
                        "--wildcards", *(f"*/gcc/testsuite/{suite}" for suite in SUITES)],
                       check=True)
        (work / "unpacked").touch()
    return work


def is_wanted(path):
    if path.suffix not in (".c", ".C") or SANITIZER_FOLDERS & set(path.parts):
        return False
    text = path.read_text(errors="replace")
    runs = path.parent.name == "execute" or re.search(r"dg-do\s+run", text)
    return bool(runs and ALLOCATES.search(COMMENT.sub("", text)))


class Failure(Exception):
    pass


class Trial:
    """One test, built and run in a folder of its own."""

    def __init__(self, path, gcc, folder):
        driver = gcc if path.suffix == ".c" else "g++".join(gcc.rsplit("gcc", 1))
        options = OPTIONS.findall(path.read_text(errors="replace"))
        self.compiler = [*shlex.split(driver), "-w", "-O2", *" ".join(options).split()]
        self.path = path
        self.folder = folder

    def execute(self, command, **environment):
        settings = [f"{name}={value}" for name, value in environment.items()]
        result = subprocess.run([os.environ["CAP"], SECONDS, MEBIBYTES, "env", *settings, *command],
                                cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True,
                                text=True, errors="replace")
        if result.returncode:
            raise Failure(f"{shlex.join(command)} exited with {result.returncode}\n"
                          f"{result.stderr[:2000]}")

    def build(self, *flags):
        self.execute([*self.compiler, str(self.path), *flags, "-lm", "-o", "test"])

    def build_with_plugin(self, *arguments, runtime=True):
        libraries = os.environ["STAGE_LIBDIR"]
        link = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-Wl,--no-as-needed", "-lcallsite"]
        self.build("-fchecking", f"-fplugin={os.environ['PLUGIN']}",
                   *(f"-fplugin-arg-callsite-{argument}" for argument in arguments),
                   *(link if runtime else []))

    def plain(self):
        self.build()
        self.execute(["./test"])

    def plugin(self):
        self.build_with_plugin(runtime=False)
        self.execute(["./test"])
        self.execute(["./test"], LD_PRELOAD=f"{os.environ['STAGE_LIBDIR']}/libcallsite.so.1")

    def random_hints(self):
        self.build_with_plugin("random-hints=1")
        self.execute(["./test"])

    def generate(self):
        self.build_with_plugin("generate")
        self.execute(["./test"], CALLSITE_PROFILE_DIR=str(self.folder))

    def use(self):
        """A test that brings its own allocator records nothing, and so has no profile."""
        raw_files = [str(path) for path in self.folder.glob("*.callsite-raw")]
        if raw_files:
            self.execute(["callsite", "merge", "-o", "profile", *raw_files])
            self.build_with_plugin("use=profile")
            self.execute(["./test"])


def try_test(path, gcc):
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(path, gcc, Path(folder))
        try:
            trial.plain()
        except Failure:
            return "left out"
        for mode in (trial.plugin, trial.random_hints, trial.generate, trial.use):
            try:
                mode()
            except Failure as failure:
                print(f"FAIL: {path} ({mode.__name__}): {failure}", flush=True)
                return "new failures"
    return "passed"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--compiler", required=True)
    parser.add_argument("--only", default="", help="a regular expression for the tests' paths")
    options = parser.parse_args()

    root = unpack(options.source, options.work).resolve()
    tests = sorted(path for suite in SUITES for path in (root / suite).rglob("*")
                   if re.search(options.only, str(path)) and is_wanted(path))
    print(f"{len(tests)} tests allocate", flush=True)
    outcomes = Counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda path: try_test(path, options.compiler), tests)
        for done, outcome in enumerate(results, 1):
            outcomes[outcome] += 1
            if done % 50 == 0 or done == len(tests):
                print(f"{done} done: {outcomes['passed']} passed, {outcomes['left out']} left out, "
                      f"{outcomes['new failures']} new failures", flush=True)
    return int(outcomes["new failures"] > 0 or outcomes["passed"] == 0)


if __name__ == "__main__":
    sys.exit(main())
