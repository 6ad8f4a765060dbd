"""The recorder as the program's allocator."""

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
