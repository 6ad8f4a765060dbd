"""callsite stats and callsite release."""
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor

from sandbox import HERE, Sandbox

MIB = 2**20
WITH_FILES = "background,cold_dir=."
FITS_FILES = subprocess.check_output(["stat", "-f", "-c", "%T", tempfile.gettempdir()],
                                     text=True).strip() in ("ext2/ext3", "xfs", "overlayfs")


class Live(Sandbox):
    def start(self, options, *arguments):
        libraries = shlex.split(self.callsite("libs"))
        subprocess.run([os.environ.get("TEST_CC", "gcc"), "-O1", "-g", "-D_GNU_SOURCE", "-pthread",
                        HERE / "service.c", "-I", HERE.parent.parent,
                        "-I", os.environ["STAGE_INCLUDEDIR"], *libraries], check=True)
        self.program = subprocess.Popen(["./a.out", *arguments], text=True, bufsize=1,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        env={**os.environ, "CALLSITE_OPTIONS": options})
        self.addCleanup(self.program.communicate)
        self.addCleanup(self.program.kill)
        self.assertEqual(self.program.stdout.readline(), "done\n")
        self.pid = str(self.program.pid)

    def tell(self, line):
        print(line, file=self.program.stdin)
        self.assertEqual(self.program.stdout.readline(), "done\n")

    def stats(self):
        return json.loads(self.callsite("stats", "--json", self.pid))

    def assert_mib(self, size, mib, delta=1):
        self.assertAlmostEqual(size / MIB, mib, delta=delta)

    def test_coloured_memory_shows_or_has_a_reason(self):
        self.start("background,colouring")
        self.assertIn("Colouring: no polluting object", self.callsite("stats", self.pid))
        self.tell("pollute")
        stats, regions = self.stats(), self.callsite("regions", self.pid)
        if stats["colouring"]["state"] != "it works":
            self.assertLess(stats["coloured"], 2 * MIB)
            self.skipTest(stats["colouring"]["state"])
        self.assertEqual((stats["coloured"], stats["colouring"]["given"]), (2 * MIB, 2 * MIB))
        self.assertRegex(regions, r"(?m)^ *2.00 MiB +2.00 MiB .* coloured$")

    def test_figures_and_sites(self):
        self.start("background")
        stats = self.stats()
        for key, mib in {"cold": 48, "in_use": 72, "paged_out": 0, "free": 0}.items():
            self.assert_mib(stats[key], mib)
        with open(f"/proc/{self.pid}/smaps_rollup") as rollup:
            kib = int(re.search(r"Rss: *(\d+)", rollup.read())[1])
        self.assert_mib(stats["resident"], kib / 1024)
        sites = {site["function"]: site for site in stats["sites"]}
        self.assertEqual(list(sites), ["new_record", None, "new_remark", "new_table"])
        for name, mib, cold in (("new_record", 36, 36), ("new_remark", 12, 12), (None, 16, 0),
                                ("new_table", 8, 0)):
            self.assert_mib(sites[name]["bytes"], mib, 3)
            self.assert_mib(sites[name]["cold"], cold, 3)
        table = sites["new_table"]
        self.assertIn("8 * MIB", (HERE / "service.c").read_text().splitlines()[table["line"] - 1])
        self.assertRegex(self.callsite("stats", self.pid),
                         rf"(?s)MiB  resident.*0 B  new_table \(service.c:{table['line']}\)")

    def test_release_returns_free_memory_and_says_what_cold_memory_needs(self):
        self.start("background")
        before = self.stats()
        self.tell("free")
        self.tell("close")
        said = self.callsite("release", self.pid)
        after = self.stats()
        self.assertGreater(before["resident"] - after["resident"], 13 * MIB)
        if after["paged_out"] < MIB:
            self.assertIn("cold_dir=DIR", said)
        self.tell("read")

    @unittest.skipUnless(FITS_FILES, "the temporary folder is not on ext4 or XFS")
    def test_release_empties_cold_files_before_and_after_a_fork(self):
        self.start(WITH_FILES)
        self.assertRegex(self.callsite("regions", self.pid), r"48\.\d MiB .*  cold\n")
        full = self.stats()["resident"]
        self.assertRegex(self.callsite("release", self.pid), r"^Resident memory went .*\n$")
        for action in ("read", "fork", "read"):
            stats = self.stats()
            self.assert_mib(full - stats["resident"], 48, 3)
            self.assert_mib(stats["paged_out"], 48, 2)
            self.tell(action)
            self.assert_mib(self.stats()["resident"] - stats["resident"], 24, 2)
            self.callsite("release", self.pid)

    @unittest.skipUnless(FITS_FILES, "the temporary folder is not on ext4 or XFS")
    def test_pages_that_a_child_held_go_later(self):
        self.start(WITH_FILES)
        self.tell("reader")
        self.callsite("release", self.pid)
        self.tell("reader")
        self.tell("read")
        self.callsite("release", self.pid)
        self.assert_mib(self.stats()["paged_out"], 48, 2)

    @unittest.skipUnless(FITS_FILES and os.geteuid() == 0, "it needs root, and ext4 or XFS")
    def test_release_after_a_change_of_user_reads_nothing_back(self):
        self.start(WITH_FILES)
        self.callsite("release", self.pid)
        before = self.stats()["resident"]
        self.tell("setuid")
        self.callsite("release", self.pid)
        self.assert_mib(self.stats()["resident"] - before, 0)

    def test_askers_take_turns_after_the_main_thread_has_exited(self):
        self.start("background", "exit")
        with ThreadPoolExecutor(6) as pool:
            for stats in pool.map(lambda _: self.stats(), range(12)):
                self.assert_mib(stats["cold"], 48)

    def test_what_to_do(self):
        self.start("")
        for command in (["stats"], ["release"], ["record", "start"]):
            self.assertRegex(self.callsite(*command, str(os.getpid()), status=1),
                             "LD_PRELOAD.*CALLSITE_OPTIONS=background")
            self.assertIn("No such process", self.callsite(*command, "2147483647", status=1))
            for wrong in ([], ["self"], ["0"], [self.pid, self.pid]):
                self.callsite(*command, *wrong, status=2)
        self.assertIn("CALLSITE_OPTIONS=background", self.callsite("stats", self.pid, status=1))
        self.callsite("record", "pause", self.pid, status=2)

        self.start("background")
        self.assertIn("--generate", self.callsite("record", "start", self.pid, status=1))
        self.program.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.program.pid, os.WSTOPPED)
        self.assertIn("stopped", self.callsite("stats", self.pid, status=1))

    @unittest.skipUnless(os.geteuid() == 0, "only root can ask as another user")
    def test_another_user_may_not_ask(self):
        self.start("background")
        os.chmod(".", 0o755)
        shutil.copy(shutil.which("callsite"), "callsite")
        for command in ("stats", "release"):
            done = subprocess.run(["./callsite", command, self.pid], user=65534, group=65534,
                                  capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("its own user", done.stderr)
