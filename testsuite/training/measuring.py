"""What a training run finds out about objects."""

import itertools

from trainer import TrainingTest

IDLE, BUSY = 64, 56


class Phases(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("phases.c")

    def check_verdicts(self, profile, reads=0):
        self.assertGreater(profile.lifetime(IDLE), 0.2)
        self.assertGreater(profile.idle_share(IDLE), 0.95 - 0.04 * reads)
        self.assertLess(profile.idle_share(BUSY), 0.1)

    def test_any_proportions(self):
        shapes = [(100, 100, 100), (2000, 2000, 20), (2000, 2000, 2000), (50000, 500, 200),
                  (200, 20000, 30), (20000, 10, 5000)]
        for shape, reads, ending, order in itertools.product(
                shapes, (0, 2), ("exit", "destroy"), ((), ("apart",))):
            with self.subTest(shape=shape, reads=reads, ending=ending, order=order):
                profile = self.train(self.program, *shape, reads, ending, *order)
                self.check_verdicts(profile, reads)

    def test_exact_counts(self):
        profile = self.train(self.program, 300, 200, 50, 0, "destroy")
        (busy,) = profile.of_size(BUSY)
        self.assertEqual(busy[:4], (200, 200 * BUSY, BUSY, BUSY))
        self.assertEqual(busy.accesses, 200 * (7 + 2 * 50 + 7))
        self.assertEqual(profile.total(IDLE, "accesses"), 300 * (8 + 8))

    def test_runs_repeat_exactly(self):
        first, second = (self.train(self.program, 3000, 500, 40, 1, "destroy") for _ in range(2))
        self.assertEqual(first.contexts, second.contexts)
        self.assertNotEqual(first.run_id, second.run_id)

    def test_other_flags(self):
        for flags in (["-O0"], ["-O3", "-flto"], ["-fno-asynchronous-unwind-tables", "-no-pie"]):
            with self.subTest(flags=flags):
                program = self.build("phases.c", *flags, name="variant")
                profile = self.train(program, 2000, 2000, 100, 1, "destroy")
                self.check_verdicts(profile)
                self.assertEqual([name for name, _ in profile.of_size(IDLE)[0].frames[:2]],
                                 ["variant", "libc.so.6"])

    def test_sampling_scales_back(self):
        profile = self.train(self.program, 20000, 20000, 50, 0, "exit",
                             CALLSITE_OPTIONS="sample=10")
        self.check_verdicts(profile)
        for size in (IDLE, BUSY):
            self.assertEqual(profile.total(size, "count") % 10, 0)
            self.assertAlmostEqual(profile.total(size, "count"), 20000, delta=2000)
            self.assertEqual(profile.total(size, "accesses"),
                             profile.total(size, "count") * (8 if size == IDLE else 107))


class Patterns(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("patterns.c", "-w", "-lm")

    def test_random_use(self):
        profile = self.train(self.program, "random_use")
        self.assertLess(profile.idle_share(40), 0.05)
        self.assertGreater(profile.idle_share(48), 0.99)
        self.assertLess(profile.lifetime(56), 0.001)

    def test_collected_heap_is_in_use(self):
        self.assertLess(self.train(self.program, "collector").idle_share(40), 0.5)

    def test_use_at_startup_is_building(self):
        self.assertGreater(self.train(self.program, "startup_use").idle_share(40), 0.95)

    def test_large_buffers(self):
        profile = self.train(self.program, "large_buffers")
        self.assertGreater(profile.idle_share(2 << 20), 0.95)
        self.assertLess(profile.idle_share((2 << 20) + 1), 0.05)
        self.assertLess(profile.idle_share((2 << 20) + 2), 0.05)
        self.assertEqual(profile.total(256 << 20, "accesses"), 0)

    def test_a_pass_that_skips_most_lines_is_a_visit(self):
        profile = self.train(self.program, "sparse_scans")
        self.assertLess(profile.idle_share(2 << 20), 0.05)
        self.assertGreater(profile.idle_share((2 << 20) + 1), 0.9)

    def test_string_calls_count(self):
        profile = self.train(self.program, "string_calls")
        self.assertEqual([profile.total(size, "accesses") for size in (40, 41, 42, 43)],
                         [1000, 1000, 1000, 0])

    def test_resized_object_stays_one(self):
        (context,) = self.train(self.program, "growth").contexts
        self.assertEqual(context[:4], (10, 5 * 17 + 5 * (17 << 16), 17, 17 << 16))
        self.assertEqual((context.grown, context.accesses), (5, 10 + 5 * 16))

    def test_growing_buffer_seldom_moves(self):
        self.assertEqual(self.train(self.program, "steady_growth").total(4096, "grown"), 1)

    def test_growing_costs_no_more_for_a_large_buffer(self):
        self.train(self.program, "appending")

    def test_threads(self):
        profile = self.train(self.program, "threads")
        self.assertEqual([profile.total(size, "count") for size in (40, 48, 56, 72)],
                         [2000, 20 * 2000, 2000, 20])
        self.assertLess(profile.idle_share(40), 0.05)
        self.assertGreater(profile.idle_share(56), 0.99)

    def test_deep_recursion_is_folded(self):
        contexts = self.train(self.program, "recursion").of_size(40)
        self.assertEqual(sum(context.count for context in contexts), 5000)
        self.assertLessEqual(len(contexts), 4)
        shallow, deep = (pick(contexts, key=lambda context: context.count) for pick in (min, max))
        self.assertLess(len(deep.frames), 12)
        self.assertEqual(len(set(deep.frames) - set(shallow.frames)), 1)
        self.assertEqual((deep.frames[0], deep.frames[-4:]),
                         (shallow.frames[0], shallow.frames[-4:]))

    def test_stacks_pass_through_other_code(self):
        profile = self.train(self.program, "through_libc")
        for size, expected in ((40, ["patterns", "libc.so.6"] * 2 + ["patterns"]),
                               (301, ["libc.so.6", "patterns"] * 2)):
            context = next(each for each in profile.contexts if each.max_size == size)
            modules = [name for name, _ in itertools.groupby(name for name, _ in context.frames)]
            self.assertEqual(modules, expected)

    def test_coroutine(self):
        profile = self.train(self.program, "coroutine")
        self.assertEqual((profile.total(40, "count"), profile.total(48, "count")), (1, 1))

    def test_c_interface(self):
        self.assertTrue(self.train(self.program, "c_interface").contexts)

    def test_floating_point_flags_stay_clear(self):
        self.assertTrue(self.train(self.program, "floating_point_flags").contexts)

    def test_address_space_limit(self):
        profile = self.train("prlimit", f"--as={400 << 20}", self.program, "much_memory")
        self.assertIn(profile.total(100 << 10, "count"), range(100, 1500))
