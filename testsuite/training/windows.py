"""callsite record."""

import json
import subprocess
from pathlib import Path

from trainer import TrainingTest, output_of

RECORD, SESSION, SCRAP, REQUEST, ENTRY = 200, 72, 104, 56, 328


class Windows(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("windows.c")

    def start_loaded(self, **variables):
        self.process = self.start(self.program, CALLSITE_OPTIONS="background", **variables)
        self.pid = str(self.process.pid)
        self.tell("load")

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.assertEqual(self.process.stdout.readline(), "done\n")

    def record(self, action, status=0):
        done = subprocess.run(["callsite", "record", action, self.pid],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def cold_sizes(self):
        output_of("callsite", "merge", "--goal=memory", "-o", self.folder / "merged", self.folder)
        shown = json.loads(output_of("callsite", "show", "--json", self.folder / "merged"))
        return {context["min_size"] for context in shown["contexts"] if context["hint"] == "cold"
                } & {RECORD, SESSION, SCRAP, REQUEST, ENTRY}

    def test_without_one_loading_hides_idle_data(self):
        self.start_loaded()
        self.tell("serve")
        self.finish(self.process)
        self.assertNotIn(RECORD, self.cold_sizes())

    def test_only_the_window_counts(self):
        self.start_loaded()
        self.tell("serve")
        self.assertEqual(self.record("start"), "")
        self.tell("serve")
        path = Path(self.record("stop").strip())
        self.tell("load")
        self.finish(self.process)
        (profile,) = self.profiles()
        self.assertEqual(profile.path, path)
        self.assertEqual([profile.total(size, "count") for size in (RECORD, SCRAP, REQUEST, ENTRY)],
                         [2000, 0, 5000, 10000])
        self.assertEqual(profile.total(RECORD, "accesses"), 0)
        self.assertEqual(self.cold_sizes(), {RECORD, ENTRY})

    def test_each_window_has_a_file(self):
        self.start_loaded()
        for requests in (1, 2):
            self.record("start")
            for _ in range(requests):
                self.tell("serve")
            self.record("stop")
        self.assertIn("record start", self.record("stop", status=1))
        self.finish(self.process)
        self.assertEqual(sorted(each.total(REQUEST, "count") for each in self.profiles()),
                         [5000, 10000])

    def test_a_child_has_windows_of_its_own(self):
        self.process = self.start(self.program, "fork", CALLSITE_OPTIONS="background")
        self.pid = self.process.stdout.readline().strip()
        self.tell("load")
        self.record("start")
        self.tell("serve")
        self.assertIn(f".{self.pid}.", self.record("stop"))
        (profile,) = self.profiles()
        self.assertEqual([profile.total(size, "count") for size in (SCRAP, REQUEST)], [0, 5000])
        self.finish(self.process)

    def test_a_failed_stop_loses_nothing(self):
        (self.folder / "raw").touch()
        self.start_loaded(CALLSITE_PROFILE_DIR="raw")
        self.record("start")
        self.tell("serve")
        self.assertRegex(self.record("stop", status=1), "/raw/.*Not a directory")
        (self.folder / "raw").unlink()
        self.record("stop")
        (profile,) = self.profiles("raw")
        self.assertEqual(profile.total(REQUEST, "count"), 5000)
