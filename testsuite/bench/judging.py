"""The benchmark's arithmetic and verdicts, on made-up samples."""

import math
import random
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.bounds import (BROKEN, HOLDS, UNCLEAR, Bound, control_bounds,  # noqa: E402
                          worst_program)
from bench.contenders import best_peer  # noqa: E402
from bench.ratios import Comparison, Series, mean_ratio, ratio_of  # noqa: E402
from bench.report import CPU  # noqa: E402
from bench.sections.change import NO_CHANGE, verdict  # noqa: E402


def comparison(costs, noise=0.0, rounds=8, seed=0):
    """Whole rounds differ by up to twice, and each run by `noise` on top of that."""
    rng, costs = random.Random(seed), {"runtime again": costs["runtime"], **costs}
    return Comparison(
        [{label: {CPU.figure: pace * cost * rng.lognormvariate(0, noise)}
          for label, cost in costs.items()} for pace in [rng.uniform(1, 2) for _ in range(rounds)]],
        list(costs), "runtime")


def change(*ratios, noise=0.01, rounds=8, **others):
    return verdict(Series({
        f"p{number}": comparison({"runtime": ratio, "base runtime": 1, **others}, noise, rounds,
                                 number) for number, ratio in enumerate(ratios)}), CPU, "runtime")


class Ratios(unittest.TestCase):
    def test_what_slows_a_whole_round_cancels(self):
        ratio = comparison({"runtime": 0.98, "glibc": 1}).ratio(CPU.figure, "runtime", "glibc")
        self.assertAlmostEqual(ratio.value, 0.98)
        self.assertAlmostEqual(ratio.margin, 0)

    def test_a_stray_run_does_not_count(self):
        self.assertAlmostEqual(ratio_of([(1.02, 1)] * 6 + [(1.5, 1), (1, 1.3)]).value, 1.02)

    def test_stalls_in_many_rounds_are_reported_and_do_not_count(self):
        measured = comparison({"runtime": 1.2, "glibc": 1, "jemalloc": 1.1})
        for figures in measured.rounds[:5]:
            figures["runtime"][CPU.figure] *= 1.1
        self.assertAlmostEqual(measured.ratio(CPU.figure, "runtime", "glibc").value, 1.2)
        self.assertAlmostEqual(measured.control(CPU.figure).value, 1)
        shares = {label: Series({"p": measured}).stalled_share(label) for label in measured.labels}
        self.assertEqual(shares, {"runtime": 5 / 8, "runtime again": 0, "glibc": 0, "jemalloc": 0})

    def test_leaving_out_stalls_neither_hides_a_change_nor_makes_one(self):
        for truth in (1, 1.02, 1.1):
            series = Series({seed: comparison({"runtime": truth, "glibc": 1, "jemalloc": 1}, 0.02,
                                              seed=seed) for seed in range(300)})
            self.assertAlmostEqual(series.ratio(CPU.figure, "runtime", "glibc").value, truth,
                                   delta=0.003)

    def test_the_mean_is_geometric(self):
        self.assertAlmostEqual(mean_ratio([ratio_of([(4, 1)]), ratio_of([(1, 4)])]).value, 1)

    def test_one_round_has_no_margin_to_trust(self):
        self.assertEqual(ratio_of([(2, 1)]).margin, math.inf)

    def test_the_margin_covers_the_truth_19_times_in_20(self):
        rng = random.Random(0)

        def measured(rounds):
            return ratio_of((rng.lognormvariate(0, 0.02), 1) for _ in range(rounds))

        for rounds, programs in ((3, 1), (8, 1), (12, 1), (8, 6)):
            ratios = [mean_ratio(measured(rounds) for _ in range(programs)) for _ in range(1000)]
            covered = sum(abs(ratio.logarithm) <= ratio.margin for ratio in ratios)
            self.assertAlmostEqual(covered / 1000, 0.95, delta=0.025, msg=(rounds, programs))


class Bounds(unittest.TestCase):
    def test_only_peers_can_be_the_best_peer(self):
        self.assertEqual(best_peer({"glibc": 3, "jemalloc-thp": 2, "glibc again": 1, "profile": 1,
                                    "runtime-no-thp": 1}), "jemalloc-thp")

    def test_the_controls_spread_excuses_but_never_passes(self):
        for relation, values in (("at most", (1, 1.01, 1.03)), ("under", (0.99, 1, 1.03)),
                                 ("at least", (1, 0.99, 0.97))):
            self.assertEqual([Bound("", value, relation, 1, 0.02).verdict for value in values],
                             [HOLDS, UNCLEAR, BROKEN])

    def test_each_program_is_allowed_its_own_controls_spread(self):
        noisy = comparison({"runtime": 1.08, "runtime again": 1.2, "glibc": 1})
        quiet = comparison({"runtime": 1.05, "glibc": 1})

        def judged(**programs):
            return worst_program("", Series(programs), CPU.figure, "runtime", "glibc", 1.03)

        self.assertEqual(judged(noisy=noisy).verdict, UNCLEAR)
        both = judged(noisy=noisy, quiet=quiet)
        self.assertEqual((both.verdict, round(both.value, 3)), (BROKEN, 1.05))

    def test_the_control_is_judged_in_the_mean_and_on_each_program(self):
        for controls, verdicts in (((1.02, 0.98), [HOLDS, HOLDS]), ((1.02, 1.02), [BROKEN, HOLDS]),
                                   ((1.025, 0.96), [HOLDS, BROKEN])):
            series = Series({str(number): comparison({"runtime": 1, "runtime again": control})
                             for number, control in enumerate(controls)})
            self.assertEqual([bound.verdict for bound in control_bounds(series, CPU.figure)],
                             verdicts)


class Changes(unittest.TestCase):
    def test_two_percent_is_seen(self):
        self.assertRegex(change(*[0.98] * 6), r"^faster \([^;]*$")
        self.assertRegex(change(*[1.02] * 6), r"^slower \([^;]*$")

    def test_noise_is_no_change(self):
        self.assertRegex(change(*[1] * 6), rf"^{NO_CHANGE} [^;]*$")
        self.assertRegex(change(*[1.02] * 6, noise=0.2), f"^{NO_CHANGE}")
        self.assertRegex(change(*[1.5] * 6, rounds=1), f"^{NO_CHANGE}")

    def test_a_change_smaller_than_the_controls_is_not_claimed(self):
        self.assertRegex(change(*[1.02] * 6, **{"runtime again": 1.06}), f"^{NO_CHANGE}")

    def test_programs_that_cancel_in_the_mean_are_named(self):
        self.assertRegex(change(1.1, 1 / 1.1, 1, 1),
                         f"^{NO_CHANGE} .*; p0 is slower; p1 is faster$")


if __name__ == "__main__":
    unittest.main()
