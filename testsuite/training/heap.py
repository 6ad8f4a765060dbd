"""The recorder as the program's allocator."""

import itertools
import resource
import signal

from trainer import TrainingTest


class Heap(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("heap.c", "-w")

    def test_figures_follow_the_objects(self):
        for size in (50, 5000, 50000, 500000):
            with self.subTest(size):
                self.assertTrue(self.train(self.program, "figures", size).of_size(size))

    def test_trim_returns_free_pages(self):
        for gap in (50, 2000):
            with self.subTest(gap):
                self.assertTrue(self.train(self.program, "trimming", gap).of_size(2000))

    def test_misuse_is_stopped(self):
        cases = [*itertools.product("drimf", (96, 1 << 16, 1 << 20)), ("w", 96), ("w", 20000)]
        for mistake, size in cases:
            with self.subTest(mistake=mistake, size=size):
                process = self.start("prlimit", "--core=0", self.program, "misuse",
                                     f"{mistake}{size}")
                self.finish(process, -signal.SIGABRT,
                            "after it was freed" if mistake == "w" else "double free, or")

    def test_advice_ends_with_a_large_block(self):
        for size in (128 << 10, 1 << 20):
            with self.subTest(size):
                self.finish(self.start(self.program, "advice", size))

    def test_a_load_waits_for_no_stopped_thread(self):
        self.finish(self.start(self.program, "collecting"))

    def test_mlockall_as_an_ordinary_user(self):
        _, most = resource.getrlimit(resource.RLIMIT_MEMLOCK)
        if 0 <= most < 8 << 20:
            self.skipTest("less than 8 MiB may be locked here")
        self.assertEqual(self.train(self.program, "locking").total(40, "count"), 1)
