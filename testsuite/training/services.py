"""When and where a training run writes its profile."""

import os
import signal

from trainer import TrainingTest, output_of


class Services(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("lives.c")

    def start_ready(self, *arguments, **variables):
        process = self.start(self.program, *arguments, **variables)
        self.assertEqual(process.stdout.readline(), "ready\n")
        return process

    def counts(self, size):
        return sorted(profile.total(size, "count") for profile in self.profiles())

    def test_each_ending(self):
        for ending, from_handlers in (("return", 100), ("quick_exit", 100), ("failed_exec", 100),
                                      ("_exit", 0), ("_Exit", 0), ("exec", 0)):
            with self.subTest(ending):
                self.train(self.program, "ending", ending)
                self.assertEqual((self.counts(40), self.counts(48)), ([100], [from_handlers]))
                self.assertEqual(len(os.listdir(self.folder)), 1)

    def test_folder_is_created_where_the_program_started(self):
        self.finish(self.start(self.program, "ending", "return", CALLSITE_PROFILE_DIR="a b/c"))
        self.assertEqual(len(self.profiles("a b/c")), 1)

    def test_workers_count_nothing_twice(self):
        for call in ("fork", "_Fork"):
            with self.subTest(call):
                self.new_folder()
                self.finish(self.start(self.program, "workers", call))
                for size in (40, 56, 72):
                    self.assertEqual(self.counts(size), [0, 0, 0, 100])
                self.assertEqual(self.counts(48), [0, 100, 100, 100])
                self.assertEqual(len({profile.run_id for profile in self.profiles()}), 4)
                inherited = [context for profile in self.profiles()
                             for context in profile.contexts if context.count == 0]
                self.assertEqual([(each.accesses, each.idle) for each in inherited],
                                 [(10000, 0)] * 3)
                self.assertTrue(all(each.live > 3000 for each in inherited))
                output_of("callsite", "merge", "-o", self.folder / "merged", self.folder)

    def test_vfork_child_writes_nothing(self):
        process = self.start_ready("spawner")
        self.assertEqual(self.profiles(), [])
        self.finish(process)
        self.assertEqual(self.counts(40), [100])

    def test_sigterm(self):
        cases = [(("idle",), -signal.SIGTERM), (("busy", "threads"), -signal.SIGTERM),
                 (("busy", "raising"), -signal.SIGTERM)]
        cases += [(("busy", "alone"), -signal.SIGTERM), (("busy", "handler"), signal.SIGTERM)] * 10
        for arguments, status in cases:
            with self.subTest(arguments):
                self.new_folder()
                process = self.start_ready(*arguments)
                process.terminate()
                process.wait(timeout=120)
                self.finish(process, status)
                self.assertEqual(self.counts(40), [100])

    def test_a_burst_of_signals(self):
        for _ in range(10):
            self.new_folder()
            process = self.start_ready("busy", "threads")
            for _ in range(20):
                os.kill(process.pid, signal.SIGTERM)
                os.sched_yield()
            self.finish(process, -signal.SIGTERM)
            self.assertEqual((self.counts(40), len(os.listdir(self.folder))), ([100], 1))

    def test_loops_left_by_handlers(self):
        self.assertEqual(self.train(self.program, "loops_left_by_handlers").total(40, "count"), 100)

    def test_ignored_sigterm_stays_ignored(self):
        process = self.start("sh", "-c", 'trap "" TERM; exec "$0" idle', self.program)
        process.stdout.readline()
        process.terminate()
        self.finish(process)

    def test_signal_does_not_disturb_an_idle_daemon(self):
        process = self.start_ready("idle", CALLSITE_OPTIONS="signal=USR2")
        self.assertEqual(self.profiles(), [])
        for sequence in range(2):
            process.send_signal(signal.SIGUSR2)
            self.wait_for(lambda: [each.sequence for each in self.profiles()] == [sequence])
        self.assertEqual(self.counts(40), [100])
        self.finish(process)

    def test_interval_survives_sigkill(self):
        process = self.start_ready("idle", CALLSITE_OPTIONS="interval=0.02")
        self.wait_for(lambda: self.counts(40) == [100] and self.profiles()[0].sequence > 1)
        process.kill()
        self.finish(process, -signal.SIGKILL)
        self.assertEqual(self.counts(40), [100])

    def test_interval_goes_on_in_a_child(self):
        process = self.start_ready("idle_child", CALLSITE_OPTIONS="interval=0.02")
        self.wait_for(lambda: self.counts(40) == [0, 100])
        self.finish(process)

    def test_interval_does_not_keep_the_process_alive(self):
        profile = self.train(self.program, "main_thread_ends_first", CALLSITE_OPTIONS="interval=99")
        self.assertEqual(profile.total(40, "count"), 100)

    def test_snapshot_call(self):
        output = self.finish(self.start(self.program, "on_request", "killed"), -signal.SIGKILL)
        self.assertEqual((output, self.counts(40), self.counts(48)), ("0\n", [100], [0]))

    def test_snapshot_call_outside_training(self):
        output = self.finish(self.start(self.program, "on_request", CALLSITE_OPTIONS="off"))
        self.assertEqual((output, self.profiles()), ("EOPNOTSUPP\n", []))

    def test_file_size_limit(self):
        process = self.start("prlimit", "--fsize=100", self.program, "on_request")
        complaint = r"\Acallsite: cannot write /.*\.callsite-raw: File too large\n\Z"
        self.assertEqual(self.finish(process, 0, complaint), "EFBIG\n")
        self.assertEqual(os.listdir(self.folder), [])

    def test_unusable_folder(self):
        (self.folder / "file").touch()
        process = self.start(self.program, "ending", "return", CALLSITE_PROFILE_DIR="file/below")
        self.finish(process, 0, r"\Acallsite: cannot write .*/file/below/.*: Not a directory\n\Z")

    def test_complaint_spares_a_reused_descriptor(self):
        self.finish(self.start(self.program, "reuses_stderr", CALLSITE_PROFILE_DIR="data/below"))
        self.assertEqual((self.folder / "data").read_text(), "")
