"""The benchmark runs its contenders as it says, and refuses figures that would mislead."""

import os
import shutil
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.contenders import (Contender, check_in_use, check_page_setting,  # noqa: E402
                              huge_page_mode, preloading, with_page_setting)
from bench.measure import Runner, cores_for  # noqa: E402
from bench.neighbours import Lookout  # noqa: E402
from bench.observe import resident_split  # noqa: E402
from bench.process import BenchError, run  # noqa: E402
from bench.toolchain import Compiler  # noqa: E402
from bench.trial import Trial  # noqa: E402
from bench.workspace import Workspace  # noqa: E402

RUNTIME = Path(os.environ["STAGE_LIBDIR"]) / "libcallsite.so.1"
MEBIBYTE = 2**20

# Gives up after a minute, so that a harness that runs the wrong way fails and does not hang.
AWAIT = """
await_lines() {
    for _ in $(seq 6000); do [ "$(wc -l <"$LOG")" -ge "$1" ] && return; sleep 0.01; done
    exit 9
}
"""


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        self.workspace = Workspace(self.scratch, self.scratch, Compiler(("gcc",), ()))
        self.runner = Runner(self.workspace.launcher(), self.scratch)
        self.log = self.scratch / "log"
        self.log.touch()

    def shell(self, label, script, **environment):
        """All have the same arguments, so only the first is rehearsed."""
        return Trial(label, ["sh", "-c", AWAIT + 'eval "$SCRIPT"'],
                     {"SCRIPT": script, "LOG": str(self.log), **environment})


class Rounds(Case):
    def test_together_all_run_at_once_on_one_core(self):
        meet = """grep -qx "$NAME" "$LOG" || echo "$NAME" >>"$LOG"; await_lines 3"""
        where = "; sed -n 's/^Cpus_allowed_list:\t/core=/p' /proc/self/status >&2"
        trials = [self.shell(name, meet + where, NAME=name) for name in "abc"]
        (figures,) = self.runner.together([self.shell("first", "true"), *trials], 1)
        (core,) = {figures[name]["core"] for name in "abc"}
        self.assertIn(core, os.sched_getaffinity(0))

    def test_together_the_fast_repeat_until_the_slowest_ends(self):
        fast = self.shell("fast", 'echo >>"$LOG"; echo "turn=$(wc -l <"$LOG")" >&2')
        (figures,) = self.runner.together([fast, self.shell("slow", "await_lines 6")], 1)
        # The rehearsal is turn 1. Turns 2 to 5 are complete when the sixth line is written.
        self.assertGreaterEqual(figures["fast"]["turn"], 3.5)
        self.assertLess(figures["fast"]["turn"], len(self.log.read_text()))

    def test_together_gives_as_many_rounds_as_were_asked_for(self):
        self.assertEqual(len(self.runner.together([self.shell("a", "true")], 3)), 3)

    def test_a_failure_ends_the_other_runs_and_their_children(self):
        fifo = self.scratch / "fifo"
        os.mkfifo(fifo)
        reader = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        holder = f'(sleep 60; echo survived) >{fifo} & exec 3>{fifo}; echo >>"$LOG"; wait'
        with self.assertRaisesRegex(BenchError, "under failing exited with 3"):
            self.runner.together([self.shell("first", "true"), self.shell("holder", holder),
                                  self.shell("failing", "await_lines 1; exit 3")], 1)
        os.set_blocking(reader, True)
        self.assertEqual(os.read(reader, 100), b"")

    def test_interleaved_runs_do_not_overlap_and_change_places(self):
        script = 'echo $NAME >>"$LOG"; sleep 0.01; echo $NAME >>"$LOG"'
        taken = self.runner.interleaved([self.shell(name, script, NAME=name) for name in "abc"], 4)
        self.assertEqual([sorted(figures) for figures in taken], [list("abc")] * 4)
        lines = self.log.read_text().split()[2:]
        self.assertEqual(lines[0::2], lines[1::2])
        self.assertGreater(len({tuple(lines[at:at + 6]) for at in range(0, 24, 6)}), 1)

    def test_a_run_counts_only_if_its_cache_was_free_before_and_after(self):
        answers = iter([False, False, False, True, False, True, True])
        lookout = Lookout(lambda core: next(answers), cores=[4, 5])
        used = []
        self.assertEqual(lookout.on_free_core(lambda core: used.append(core) or len(used)), 2)
        self.assertEqual((used, lookout.repeated, lookout.shared), ([5, 4], 1, 0))

    def test_runs_on_a_shared_cache_are_counted_once_patience_is_over(self):
        lookout = Lookout(lambda core: False, patience=0.01)
        taken = self.runner.interleaved([self.shell("a", "true")], 3, lookout)
        self.assertEqual((len(taken), lookout.shared), (3, 3))

    def test_environments_are_equally_large(self):
        script = 'echo "size=$(wc -c </proc/$$/environ)" >&2'
        trials = [self.shell("a", script, PRELOAD="/a"), self.shell("b", script, PRELOAD="/b/c/d")]
        for method in (self.runner.together, self.runner.interleaved):
            (figures,) = method(trials, 1)
            self.assertEqual(figures["a"]["size"], figures["b"]["size"])

    def test_peak_memory_is_the_programs_own(self):
        ballast = b"x" * (64 * MEBIBYTE)
        figures = self.runner.once(self.shell("a", "echo size=2.5e3 >&2"))
        self.assertLess(figures["peak_bytes"], len(ballast) / 4)
        self.assertEqual(figures["size"], 2500)

    def test_only_the_cold_region_counts_as_cold(self):
        smaps = "".join(f"1000-2000 rw-p 0 00:01 7 {name}\nSize: 999 kB\nRss:  {size} kB\n"
                        for name, size in (("/memfd:callsite:cold (deleted)", 8), ("", 4),
                                           ("/memfd:callsite:colder (deleted)", 1)))
        self.assertEqual(resident_split(smaps), (13 * 1024, 8 * 1024))


class Refusals(Case):
    def test_different_output(self):
        trials = [self.shell("a", "echo x"), self.shell("b", "echo y")]
        for method in (self.runner.together, self.runner.interleaved):
            with self.assertRaisesRegex(BenchError, "under b differs"):
                method(trials, 1)

    def test_failure_and_complaint(self):
        for script, cause in (("exit 3", "exited with 3"), ("kill -TERM $$", "Terminated"),
                              ("echo bad setting >&2", "bad setting")):
            with self.assertRaisesRegex(BenchError, cause):
                self.runner.once(self.shell("a", script))

    def test_a_round_that_does_not_fit_in_memory(self):
        with self.assertRaisesRegex(BenchError, "free memory"):
            cores_for(2**60)

    def test_a_library_that_does_not_serve_the_heap(self):
        program = Path("/bin/sh")
        check_in_use(Contender("glibc"), program)
        check_in_use(preloading("runtime", RUNTIME), program)
        empty = self.scratch / "libempty.so"
        run(["gcc", "-shared", "-xc", os.devnull, "-o", empty])
        with self.assertRaisesRegex(BenchError, "not in use.*libc.so.6"):
            check_in_use(preloading("empty", empty), program)

    def test_another_installations_runtime(self):
        other = shutil.copy(RUNTIME, self.scratch)
        with self.assertRaisesRegex(BenchError, "not in use"):
            check_in_use(replace(preloading("runtime", RUNTIME), provider=other), Path("/bin/sh"))

    def test_a_page_setting_that_has_no_effect(self):
        _, huge = with_page_setting(Contender("glibc", "glibc"))
        _, small = with_page_setting(preloading("runtime", RUNTIME))
        for contender, share, mode in ((huge, 0.9, "madvise"), (huge, 0, "never"),
                                       (small, 0, "madvise"), (small, 0.9, "always")):
            check_page_setting(contender, share, mode)
        for contender, share in ((huge, 0), (small, 0.9)):
            with self.assertRaisesRegex(BenchError, "no effect"):
                check_page_setting(contender, share, "madvise")

    def test_the_runtimes_page_setting_takes_effect(self):
        _, small = with_page_setting(preloading("runtime", RUNTIME))
        probe = self.workspace.harness_program("huge_pages.c", "huge-pages", [])
        figures = self.runner.once(Trial(small.label, [str(probe)], small.environment))
        check_page_setting(small, figures["huge_share"], huge_page_mode())


if __name__ == "__main__":
    unittest.main()
