"""The benchmark refuses figures that would mislead, and rebuilds only what is out of date."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.cache import cached  # noqa: E402
from bench.contenders import Contender, check_in_use, preloading  # noqa: E402
from bench.measure import Runner, Trial, resident_split  # noqa: E402
from bench.process import BenchError  # noqa: E402
from bench.report import Target  # noqa: E402
from bench.suite import best_peer  # noqa: E402
from bench.workspace import HARNESS_FOLDER  # noqa: E402

RUNTIME = Path(os.environ["STAGE_LIBDIR"]) / "libcallsite.so.1"
MEBIBYTE = 2**20


def shell(label, script, **environment):
    return Trial(label, ["sh", "-c", script], environment)


class Harness(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.runner = Runner(cls.scratch / "launch", cls.scratch)
        subprocess.run(["gcc", HARNESS_FOLDER / "launch.c", "-o", cls.runner.launcher], check=True)

    def test_different_output_is_refused(self):
        same = [shell(label, "echo $WORD", WORD="x") for label in "ab"]
        self.assertEqual(len(self.runner.interleaved(same, 3)["b"]), 3)
        with self.assertRaisesRegex(BenchError, "differs"):
            self.runner.interleaved([*same, shell("c", "echo $WORD", WORD="y")], 1)

    def test_failure_and_complaint_are_refused(self):
        for script, cause in (("exit 3", "exited with 3"), ("kill -TERM $$", "Terminated"),
                              ("echo bad setting >&2", "bad setting")):
            with self.assertRaisesRegex(BenchError, cause):
                self.runner.once(shell("a", script))

    def test_peak_memory_is_the_programs_own(self):
        ballast = b"x" * (64 * MEBIBYTE)
        figures, _ = self.runner.once(shell("a", "echo size=2.5e3 >&2"))
        self.assertLess(figures["peak_bytes"], len(ballast) / 4)
        self.assertEqual(figures["size"], 2500)

    def test_preloaded_library_must_serve_the_heap(self):
        program = Path("/bin/sh")
        check_in_use(Contender("glibc"), program)
        check_in_use(preloading("runtime", RUNTIME, {}), program)
        empty = self.scratch / "libempty.so"
        subprocess.run(["gcc", "-shared", "-xc", os.devnull, "-o", empty], check=True)
        with self.assertRaisesRegex(BenchError, "not in use.*libc.so.6"):
            check_in_use(preloading("empty", empty, {}), program)

    def test_cache_follows_dependencies_and_forgets_a_failed_attempt(self):
        target, made = self.scratch / "target", []

        def update(dependency):
            cached(target, dependency, lambda: made.append(dependency) or target.touch())

        for dependency in (1, 1, 2, 2):
            update(dependency)
        with self.assertRaises(ZeroDivisionError):
            cached(target, 3, lambda: 1 / 0)
        update(2)
        self.assertEqual(made, [1, 2, 2])

    def test_only_the_cold_region_counts_as_cold(self):
        smaps = "".join(f"1000-2000 rw-p 0 00:01 7 {name}\nSize: 999 kB\nRss:  {size} kB\n"
                        for name, size in (("/memfd:callsite:cold (deleted)", 8), ("", 4),
                                           ("/memfd:callsite:colder (deleted)", 1)))
        self.assertEqual(resident_split(smaps), (13 * 1024, 8 * 1024))

    def test_verdicts(self):
        self.assertEqual(best_peer({"glibc": 3, "tcmalloc": 2, "again": 1, "profile": 1}),
                         "tcmalloc")
        self.assertEqual([Target("", value, comparison, 1).met
                          for comparison in ("at most", "under", "at least") for value in (1, 2)],
                         [True, False, False, False, True, True])


if __name__ == "__main__":
    unittest.main()
