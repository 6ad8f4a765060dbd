"""Runs the one-file compile tests: every .c and .cc file in or below this folder.

COMPILE_TESTS, if set, is a regular expression that picks tests by path. A test is compiled with
the plugin and -fchecking, and must print no diagnostic that it does not expect. It says the rest
in comment lines of the form `// KEY: VALUE`, in which %S stands for its folder.

    flags: FLAGS        one way to compile it; each such line is tried in turn (default -O2)
    plugin: ARGUMENTS   plugin arguments, such as `generate` or `use=%S/a.profile`
    requires: WHAT      skip unless the target is `x86_64`, or the compiler is `gcc N` or later
    remark: PATTERN     -fopt-info has a line from the plugin that matches
    asm: PATTERN        the assembly has a line that matches
    dump: PATTERN       the `optimized` dump has a line that matches
    warning: PATTERN    the compiler prints a line that matches
    error: PATTERN      likewise, and fails
    run: [HOW...]       link and run it, `plain` and with the `runtime` (default both)
    link: FLAGS         more files and flags for that link
    output: PATTERN     each run prints a line that matches

`no-KEY: PATTERN` wants no such line, and `KEY-count: N PATTERN` exactly N of them. A file with
none of these lines is not a test, so tests can share sources.
"""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
SETTINGS = ("flags", "plugin", "requires", "run", "link")
TEXTS = ("remark", "asm", "dump", "warning", "error", "output")
CHECKS = [form.format(text) for text in TEXTS for form in ("{}", "no-{}", "{}-count")]


class Failure(AssertionError):
    pass


def execute(command, folder=None):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace",
                          timeout=120, env={**os.environ, "LC_ALL": "C"})


def succeed(command, folder=None):
    result = execute(command, folder)
    if result.returncode:
        raise Failure(f"{shlex.join(command)} exited with {result.returncode}\n"
                      f"{result.stdout}{result.stderr}")
    return result


class Test(unittest.TestCase):
    def __init__(self, source):
        super().__init__("try_all_flags")
        self.source = source
        self.lines = re.findall(r"^// ([a-z-]+):[ \t]*(.*)$", source.read_text(), re.MULTILINE)
        variable, default = ("TEST_CC", "gcc") if source.suffix == ".c" else ("TEST_CXX", "g++")
        self.compiler = shlex.split(os.environ.get(variable) or default)

    def id(self):
        return str(self.source.relative_to(FOLDER))

    __str__ = id

    def values(self, key):
        return [value for name, value in self.lines if name == key]

    def split(self, value):
        return [word.replace("%S", str(self.source.parent)) for word in shlex.split(value)]

    def words(self, key):
        return [word for value in self.values(key) for word in self.split(value)]

    def meets(self, requirement):
        if requirement.startswith("gcc "):
            version = succeed(self.compiler + ["-dumpversion"]).stdout
            return int(version.split(".")[0]) >= int(requirement.split()[1])
        return succeed(self.compiler + ["-dumpmachine"]).stdout.startswith(requirement)

    def mentions(self, text):
        return any(text in name for name, _ in self.lines)

    def check(self, name, text):
        def count(pattern):
            return sum(bool(re.search(pattern, line)) for line in text.splitlines())

        faults = [f"no line matches {want}" for want in self.values(name) if not count(want)]
        faults += [f"a line matches {bad}" for bad in self.values("no-" + name) if count(bad)]
        for value in self.values(name + "-count"):
            number, pattern = value.split(None, 1)
            if count(pattern) != int(number):
                faults.append(f"{count(pattern)} lines match {pattern}, not {number}")
        if faults:
            raise Failure(f"{name}: {'; '.join(faults)}\n{text[:6000]}")

    def check_diagnostics(self, command, folder):
        if self.values("error"):
            result = execute(command, folder)
            if result.returncode != 1 or "internal compiler error" in result.stderr:
                raise Failure(f"wanted an ordinary error\n{result.stderr}")
            self.check("error", result.stderr)
            return
        printed = succeed(command, folder).stderr
        if printed and not self.values("warning") and not self.values("warning-count"):
            raise Failure(f"unexpected diagnostics\n{printed}")
        self.check("warning", printed)

    def run_program(self, compiler, inputs, folder):
        libraries = os.environ["STAGE_LIBDIR"]
        runtime = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-Wl,--no-as-needed", "-lcallsite"]
        for how in self.words("run") or ["plain", "runtime"]:
            extra = {"plain": [], "runtime": runtime}[how]
            succeed(compiler + inputs + self.words("link") + extra + ["-o", how], folder)
            result = succeed([os.environ["CAP"], "60", "4096", f"./{how}"], folder)
            self.check("output", result.stdout)

    def try_flags(self, flags, folder):
        compiler = self.compiler + [
            "-fchecking", f"-fplugin={os.environ['PLUGIN']}",
            f"-I{os.environ['STAGE_INCLUDEDIR']}", "-fopt-info-optimized-missed=remarks",
            *(f"-fplugin-arg-callsite-{word}" for word in self.words("plugin")), *flags]
        dump = ["-fdump-tree-optimized=dump"] if self.mentions("dump") else []
        self.check_diagnostics(compiler + dump + ["-S", str(self.source), "-o", "test.s"], folder)
        if self.values("error"):
            return
        if self.values("run"):
            self.run_program(compiler, ["test.s"], folder)
        elif any(flag.startswith("-flto") for flag in flags):
            succeed(compiler + ["-shared", "test.s", *self.words("link"), "-o", "test.so"], folder)

        def read(name):
            return (folder / name).read_text(errors="replace") if (folder / name).exists() else ""

        remarks = [line for line in read("remarks").splitlines() if "callsite: " in line]
        self.check("remark", "\n".join(dict.fromkeys(remarks) if self.repeats(flags) else remarks))
        self.check("asm", read("test.s"))
        self.check("dump", read("dump"))

    def repeats(self, flags):
        """Whether the same code is compiled more than once, which repeats its remarks."""
        both_links = self.values("run") and len(self.words("run")) != 1
        return "-fcompare-debug" in flags or (both_links and "-flto" in flags)

    def try_all_flags(self):
        unknown = [name for name, _ in self.lines if name not in (*SETTINGS, *CHECKS)]
        if unknown:
            raise Failure(f"unknown key {unknown[0]}")
        for requirement in self.values("requires"):
            if not self.meets(requirement):
                self.skipTest(f"it requires {requirement}")
        for flags in self.values("flags") or ["-O2"]:
            with tempfile.TemporaryDirectory() as folder:
                try:
                    self.try_flags(self.split(flags), Path(folder))
                except (Failure, subprocess.TimeoutExpired) as failure:
                    raise Failure(f"with {flags}: {failure}") from None


def load_tests(*_):
    wanted = os.environ.get("COMPILE_TESTS", "")
    tests = [Test(path) for path in sorted(FOLDER.rglob("*")) if path.suffix in (".c", ".cc")]
    return unittest.TestSuite(test for test in tests if test.lines and re.search(wanted, test.id()))
