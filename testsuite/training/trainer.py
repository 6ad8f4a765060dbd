"""Builds training programs, runs them and reads their raw profiles."""

import collections
import os
import shlex
import subprocess
import tempfile
import time
import unittest
import urllib.parse
from pathlib import Path

HERE = Path(__file__).resolve().parent
CC = shlex.split(os.environ.get("TEST_CC", "gcc"))
CXX = shlex.split(os.environ.get("TEST_CXX", "g++"))
LIBDIR = Path(os.environ["STAGE_LIBDIR"])
GENERATE = [f"-fplugin={os.environ['PLUGIN']}", "-fplugin-arg-callsite-generate", "-fchecking"]
FIELDS = ("count", "bytes", "min_size", "max_size", "live", "idle", "accesses", "grown")
Context = collections.namedtuple("Context", (*FIELDS, "frames"))


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Raw:
    """One raw file. The test programs give each kind of object a size of its own."""

    def __init__(self, path):
        self.path = path
        self.modules = []
        self.contexts = []
        lines = [line.split(" ") for line in path.read_text().splitlines()]
        assert lines[-1][0] == "end", f"{path} is not whole"
        self.run_id, self.sequence = lines[1][1], int(lines[1][2])
        for words in lines:
            if words[0] == "module":
                self.modules.append(Path(urllib.parse.unquote(words[3])))
            elif words[0] == "context":
                frames = [(self.modules[int(module)].name, address)
                          for module, address in (word.split(":") for word in words[9:])]
                self.contexts.append(Context(*map(int, words[1:9]), frames))

    def of_size(self, size):
        return [context for context in self.contexts if context.min_size == size]

    def total(self, size, field):
        return sum(getattr(context, field) for context in self.of_size(size))

    def idle_share(self, size):
        return self.total(size, "idle") / self.total(size, "live")

    def lifetime(self, size):
        return self.total(size, "live") / self.total(size, "bytes")


class TrainingTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name).resolve()

    def setUp(self):
        self.new_folder()

    def new_folder(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.scratch))

    @classmethod
    def build(cls, source, *flags, name=None, generate=True, runtime=True):
        program = cls.scratch / (name or Path(source).stem)
        output_of(*(CXX if source.endswith(".cc") else CC), "-O2", "-D_GNU_SOURCE", "-pthread",
                  f"-I{os.environ['STAGE_INCLUDEDIR']}", *(GENERATE if generate else []),
                  HERE / source, *flags, "-o", program,
                  *(shlex.split(output_of("callsite", "libs")) if runtime else []))
        return program

    def start(self, *command, **variables):
        environment = {key: value for key, value in os.environ.items()
                       if not key.startswith("CALLSITE_")}
        process = subprocess.Popen(
            list(map(str, command)), cwd=self.folder, env={**environment, **variables}, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0, complaint="^$"):
        output, errors = process.communicate(timeout=120)
        self.assertEqual(process.returncode, status, errors)
        self.assertRegex(errors, complaint)
        return output

    def profiles(self, below="."):
        return [Raw(path) for path in (self.folder / below).glob("*.callsite-raw")]

    def train(self, *command, **variables):
        """Runs a program of one process in a new folder, and returns its profile."""
        self.new_folder()
        self.output = self.finish(self.start(*command, **variables))
        (profile,) = self.profiles()
        return profile

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
