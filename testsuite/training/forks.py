"""No thread waits for a fork, and a child mends what the others left half done."""

from trainer import TrainingTest, output_of


class Forks(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("forks.c")

    def counts(self, size):
        return sorted(profile.total(size, "count") for profile in self.profiles())

    def test_among_threads(self):
        self.finish(self.start(self.program, "among_threads", 100))
        self.assertEqual(self.counts(40), [0] + [1] * 100)
        self.assertLessEqual(self.counts(48)[-2], 200)
        output_of("callsite", "merge", "-o", self.folder / "merged", self.folder)

    def test_handlers_that_wait_for_an_allocation(self):
        self.finish(self.start(self.program, "with_handlers"))
        self.assertEqual(self.counts(56), [0, 2])
