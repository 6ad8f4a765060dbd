"""The memory sections' bounds, on made-up figures, and their programs, on small inputs."""

import shutil
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.bounds import BROKEN, HOLDS  # noqa: E402
from bench.builds import Build, Builder  # noqa: E402
from bench.contenders import Contender  # noqa: E402
from bench.measure import Runner  # noqa: E402
from bench.options import parse_options  # noqa: E402
from bench.process import BenchError  # noqa: E402
from bench.program import Program, chosen_from  # noqa: E402
from bench.report import MEBIBYTE  # noqa: E402
from bench.sections import shapes  # noqa: E402
from bench.sections.drift import FIFTHS, drift_bounds  # noqa: E402
from bench.sections.servers import (against_jemalloc, with_background_thread,  # noqa: E402
                                    with_peaks)
from bench.toolchain import Compiler, Installation  # noqa: E402
from bench.trial import Trial  # noqa: E402
from bench.workspace import Workspace  # noqa: E402


def verdicts(bounds):
    return [bound.verdict for bound in bounds]


def mebibytes(**figures):
    return {name: value * MEBIBYTE for name, value in figures.items()}


class Bounds(unittest.TestCase):
    def test_a_server_is_compared_with_jemalloc_under_the_same_setting(self):
        held = {label: {"flushed": value} for label, value in {
            "jemalloc": 100, "runtime": 100, "plugin": 101,
            "jemalloc-background": 10, "runtime-background": 11, "plugin-background": 9}.items()}
        for suffix, expected in (("", [HOLDS, BROKEN]), ("-background", [BROKEN, HOLDS])):
            bounds = against_jemalloc("", held, "flushed", ["runtime", "plugin"], suffix)
            self.assertEqual(verdicts(bounds), expected)

    def test_a_servers_peak_is_no_lower_than_its_readings(self):
        for reading, peak in ((9, 10), (11, 11)):
            held = {"glibc": {"high_water": 10, "filled": reading, "page_faults": 99}}
            figures = with_peaks(held, ["high_water", "filled"])["glibc"]
            self.assertEqual(figures["high_water"], peak)

    def test_a_shapes_limit_follows_the_larger_peer_but_stays_near_glibc(self):
        for glibc, jemalloc, limit in ((100, 10, 129), (100, 200, 254), (10, 200, 46)):
            self.assertEqual(shapes.limit(mebibytes(glibc=glibc, jemalloc=jemalloc)),
                             limit * MEBIBYTE)

    def test_shapes_are_judged_by_their_worst_step(self):
        by_shape = {"a": mebibytes(glibc=100, jemalloc=65, runtime=1, plugin=130),
                    "b": mebibytes(glibc=80, jemalloc=100, runtime=10, plugin=1)}
        bounds = shapes.shape_bounds(by_shape, ["runtime", "plugin"])
        self.assertEqual(verdicts(bounds), [BROKEN, HOLDS, HOLDS])
        self.assertAlmostEqual(bounds[-1].value, 0.5)

    def test_shapes_within_their_limits_can_miss_the_mean(self):
        by_shape = {"a": mebibytes(glibc=100, jemalloc=50, runtime=60)}
        self.assertEqual(verdicts(shapes.shape_bounds(by_shape, ["runtime"])), [HOLDS, BROKEN])
        self.assertEqual(shapes.shape_bounds(by_shape, []), [])

    def test_drift_is_counted_from_the_second_fifth(self):
        held = {"runtime": dict(zip(FIFTHS, (50, 100, 120, 120, 104))),
                "plugin": dict(zip(FIFTHS, (200, 100, 102, 104, 106)))}
        self.assertEqual(verdicts(drift_bounds(held, list(held))), [HOLDS, BROKEN])


class Choices(unittest.TestCase):
    def test_a_name_narrows_only_its_own_group(self):
        names = parse_options(["--work=.", "--callsite=.", "--source=.",
                               "--programs=redis,idle-threads"]).programs
        self.assertEqual(chosen_from(["redis", "leveldb"], names), ["redis"])
        self.assertEqual(chosen_from(shapes.PROGRAMS, names), ["idle-threads"])
        self.assertEqual(chosen_from(["lua", "jq"], names), ["lua", "jq"])

    def test_each_allocator_gets_its_own_background_setting(self):
        for name, variable in (("jemalloc", "MALLOC_CONF"), ("plugin", "CALLSITE_OPTIONS")):
            changed = with_background_thread(Contender(name, name))
            self.assertEqual(changed.label, f"{name}-background")
            self.assertIn("background", changed.environment[variable])


class Runs(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.scratch = Path(folder.name)
        cls.workspace = Workspace(cls.scratch, cls.scratch, Compiler(("gcc",), ("-O1",)))
        cls.runner = Runner(cls.workspace.launcher(), cls.scratch)
        cls.staged = Installation(Path(shutil.which("callsite")).resolve(), cls.workspace.compiler)

    def trial(self, program, size):
        binary = Builder(self.workspace, 1).binary(Build(program, "plain", self.staged))
        return Trial("glibc", [str(binary), *program.arguments, str(size)])

    def test_untimed_trials_run_once_a_round(self):
        for at_once in (False, True):
            log = self.scratch / f"log-{at_once}"
            trials = [Trial(name, ["sh", "-c", f"sleep {pause}; echo {name} >>{log}"])
                      for name, pause in (("fast", 0), ("slow", 0.1))]
            self.assertEqual(len(self.runner.untimed(trials, 2, at_once)), 2)
            self.assertEqual(sorted(log.read_text().split()), ["fast", "fast", "slow", "slow"])

    def test_every_shape_exists_and_no_other(self):
        for name, program in shapes.PROGRAMS.items():
            with self.subTest(name):
                self.assertGreater(self.runner.once(self.trial(program, 1))["held_bytes"], 0)
        with self.assertRaisesRegex(BenchError, "finding the shape"):
            self.runner.once(self.trial(replace(program, arguments=("nonesuch",)), 1))

    def test_a_shape_counts_what_was_written_and_not_what_was_reserved(self):
        def held(name, count):
            return self.runner.once(replace(self.trial(shapes.PROGRAMS[name], count),
                                            small_pages=True))["held_bytes"]

        self.assertGreater(held("pushed-vectors", 5), 20 * MEBIBYTE)
        self.assertLess(held("reserved-vectors", 100), 20 * MEBIBYTE)

    def test_drift_keeps_its_live_bytes_and_repeats_its_work(self):
        program = Program("drift", (1, 1), ("servers/drift.c",), libraries=("-pthread",))
        trial = self.trial(program, 1)
        (taken,) = self.runner.untimed([trial, replace(trial, label="again")], 1, at_once=True)
        for number, resident in enumerate(FIFTHS, 1):
            live = taken["glibc"][f"live_{number}"]
            self.assertAlmostEqual(live / MEBIBYTE, 64, delta=1)
            self.assertGreater(taken["glibc"][resident], live)


if __name__ == "__main__":
    unittest.main()
