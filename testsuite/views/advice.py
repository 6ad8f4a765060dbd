"""What `callsite show` says of a context that is not cold, and that following it works."""
import collections
import os
import random
import re
import subprocess
from pathlib import Path

from sandbox import BALANCED, Sandbox

MIB = 1 << 20


def line(name, lifetime, idle, size=MIB, objects=1000, accesses=0, site="new"):
    live = int(size * lifetime)
    return (f"notcold count={objects} bytes={size} live={live} idle={int(live * idle)} "
            f"accesses={accesses} {site}+1>malloc {name}+1\n")


def name_of(context):
    return context["frames"][-1]["function"]


def random_line(chance, name):
    size = int(2 ** chance.uniform(16, 29))
    return line(name, chance.choice([0.03, 0.06, 1, 1]) * chance.uniform(0.3, 1),
                chance.choice([1, 0.999, chance.random(), chance.uniform(0.5, 1)]),
                size=size, objects=size // chance.choice([64, 64, 4096]),
                accesses=int(2 ** chance.uniform(4, 30)), site=chance.choice(["new", "grow"]))


class Advice(Sandbox):
    def merge(self, lines, *options, path="p"):
        """Writes a profile whose hints are all earned."""
        # No counts meet these thresholds but the perfect ones, so the lines pin nothing.
        strict = [re.sub(r"^notcold(?=.* bytes=(\d+) live=\1 idle=\1 )", "cold", s) for s in lines]
        Path("lines").write_text(
            f"callsite-profile 2\nthresholds lifetime=1000 idle=1000\n{''.join(strict)}end\n")
        self.callsite("merge", "-o", path, *options, "lines")

    def advice(self, name, path="p"):
        return next(c["advice"] for c in self.shown(path)["contexts"] if name_of(c) == name)

    def hints(self, path="p"):
        return {name_of(c): c["hint"] for c in self.shown(path)["contexts"]}

    def follow_command(self, advice):
        done = subprocess.run(advice["command"], shell=True, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("was merged with", done.stderr)

    def follow_edit(self, advice):
        twin, live = re.search(r"(?:number (\d+) of )?the notcold lines? with (live=\d+)",
                               advice["edit"]).groups()
        text = Path("p").read_text()
        lines = re.findall(rf"(?m)^notcold .* {live} .*", text)
        self.assertEqual(len(lines) > 1, bool(twin))
        old = lines[int(twin or 1) - 1]
        Path("p").write_text(re.sub(r"(?m)^end .*", "end", text.replace(old, old[3:])))

    def check_command(self, before, context):
        advice = context["advice"]
        self.follow_command(advice)
        after = self.shown("p")
        hints = {name_of(c): c["hint"] for c in after["contexts"]}
        self.assertEqual(hints[name_of(context)], "cold", advice)
        changed = collections.Counter(hints[name_of(c)] for c in before["contexts"]
                                      if c is not context and hints[name_of(c)] != c["hint"])
        said = re.findall(r"(\d+) other contexts? \(.*?\) (\w+)", advice["remedy"])
        self.assertEqual({hint: int(count) for count, hint in said}, changed)
        # What the context met already is kept.
        if context["idle"] >= before["thresholds"]["idle"] * context["live"]:
            self.assertEqual(after["thresholds"]["idle"], before["thresholds"]["idle"])
        if context["live"] >= before["thresholds"]["lifetime"] * context["bytes"]:
            self.assertEqual(after["thresholds"]["lifetime"], before["thresholds"]["lifetime"])
        return [f"{before['goal']} to {after['goal']}", *changed]

    def test_every_remedy_is_true(self):
        seen = collections.Counter()
        hot = line("hot", 1, 0, size=MIB // 4, objects=4096, accesses=10**9)
        for seed in range(48):
            chance = random.Random(seed)
            goal = [[], ["--goal=speed"], ["--goal=balance"], ["--goal=memory"]][seed % 4]
            self.merge([hot, *(random_line(chance, f"f{i}") for i in range(12))], *goal,
                       f"--weight={chance.choice([1, 3])}",
                       f"--cold-lifetime={chance.choice([5, 5, 1, 4.2, 30])}",
                       f"--cold-idle={chance.choice([80, 80, 40, 99.5])}")
            original, before, hints = Path("p").read_text(), self.shown("p"), self.hints()
            for context in before["contexts"]:
                advice = context["advice"]
                with self.subTest(seed=seed, context=name_of(context)):
                    self.assertEqual(advice is None, context["hint"] == "cold")
                    if advice:
                        self.assertRegex(advice["missed"], r"short of|wins")
                    if advice and advice["command"]:
                        Path("p").write_text(original)
                        seen.update(self.check_command(before, context))
                    if advice and advice["edit"]:
                        Path("p").write_text(original)
                        self.follow_edit(advice)
                        self.assertEqual(self.hints(), {**hints, name_of(context): "cold"})
                        seen["edit"] += 1
        self.assertEqual(set(seen), {
            "None to None", "None to memory", "speed to speed", "speed to balance",
            "speed to memory", "balance to balance", "balance to memory", "memory to memory",
            "cold", "notcold", "edit"})

    def test_the_rule_and_the_gap(self):
        self.merge([line("brief", 0.42, 1), line("used", 1, 0.955), line("both", 0.49, 0.9),
                    line("close", 0.4998, 1)], "--cold-lifetime=50", "--cold-idle=99")
        for name, missed, options in [
            ("brief", "It lives for 42.0% of the run, 8 points short of the 50% needed.", (41, 99)),
            ("used", "It is idle for 95.5% of its life, 3.5 points short of the 99% needed.",
             (50, 95)),
            ("both", "It lives for 49.0% of the run, 1 point short of the 50% needed. It is idle "
             "for 90.0% of its life, 9 points short of the 99% needed.", (48, 89)),
            ("close", "It lives for 49.98% of the run, 0.02 points short of the 50% needed.",
             (49, 99)),
        ]:
            self.assertEqual(self.advice(name)["missed"], missed)
            self.assertEqual(self.advice(name)["command"],
                             "callsite merge -o p --cold-lifetime=%d --cold-idle=%d p" % options)

    def test_cost_against_win(self):
        Path("p").write_text(BALANCED)
        table = self.callsite("show", "p")
        # 1,953 pages at 2.1 us, for the 86.2% of all candidates that lie beyond the free 2 MiB.
        self.assertRegex(" ".join(table.split()), r"Why: .* wins only 77.\d% .* would cost 3.54 ms")
        self.assertIn("changes no other hint:\n          callsite merge -o p --goal=memory p\n",
                      table)

    def test_no_command_where_cold_would_be_bad(self):
        self.merge([line("busy", 1, 0.4), line("fleeting", 0.02, 1), line("tiny", 1, 0.7, size=99)],
                   "--goal=balance")
        for name, words in [("busy", "this busy"), ("fleeting", "this short-lived"),
                            ("tiny", "less than a page")]:
            advice = self.advice(name)
            self.assertRegex(advice["remedy"], f"^Leave it: .*{words}")
            self.assertEqual((advice["command"], advice["edit"]), (None, None))
        self.assertEqual(self.callsite("show", "p").count("Leave it"), 2)

    def test_no_command_for_code_that_was_not_rebuilt(self):
        libraries = ["function new rebuilt=no\ncall a +1\n", "function f rebuilt=no\ncall b +1\n"]
        self.merge([*libraries, line("f", 1, 0.7)], "--goal=balance")
        self.assertIn("Rebuild that code", self.advice("f")["remedy"])

    def test_a_large_store_needs_no_lifetime_for_the_goal_memory(self):
        lines = [line("store", 0.01, 1, size=300 * MIB), line("less", 0.01, 1, size=150 * MIB)]
        self.merge(lines, "--goal=balance", "--weight=4")
        self.assertEqual(self.advice("store")["command"], "callsite merge -o p --goal=memory p")
        self.follow_command(self.advice("store"))
        self.assertEqual(self.hints(), {"store": "cold", "less": "notcold"})
        self.assertIn("It keeps 1.50 MiB idle in a run, where 2.00 MiB would make up for that.",
                      self.advice("less")["missed"])

    def test_a_pinned_context(self):
        self.merge([line("f", 1, 0.9), line("g", 1, 0.1)], "--goal=memory")
        text = Path("p").read_text().replace("\ncold ", "\nnotcold ")
        Path("p").write_text(re.sub(r"(?m)^end .*", "end", text))
        self.callsite("merge", "-o", "p", "p")
        advice = self.advice("f")
        self.assertEqual(advice["missed"],
                         "It is pinned by hand. Its counts alone would make it cold.")
        self.assertIsNone(advice["command"])
        self.follow_edit(advice)
        self.assertEqual(self.hints(), {"f": "cold", "g": "notcold"})

    def test_the_edit_tells_lines_with_equal_counts_apart(self):
        for name in "bca":
            self.merge([line(twin, 1, 0.7) for twin in "cab"], "--goal=memory")
            self.follow_edit(self.advice(name))
            self.assertEqual([key for key, hint in self.hints().items() if hint == "cold"], [name])

    def test_lines_written_by_hand(self):
        Path("p").write_text("callsite-profile 2\ngoal balance\nnotcold bare+1\n" +
                             line("stale", 1, 1).replace(" new", " payoff=none new") + "end\n")
        self.assertIn("No bytes are recorded", self.advice("bare")["missed"])
        self.assertIn("its line says payoff=none", self.advice("stale")["missed"])
        self.follow_command(self.advice("stale"))
        self.assertEqual(self.hints(), {"stale": "cold", "bare": "notcold"})

    def test_beyond_the_largest_hundred_there_is_only_the_edit(self):
        self.merge([line(f"f{i}", 1, 0.7, size=MIB + i) for i in range(101)], "--goal=memory")
        self.assertIsNotNone(self.advice("f1")["command"])
        self.assertIsNone(self.advice("f0")["command"])
        self.follow_edit(self.advice("f0"))
        self.assertEqual(self.hints()["f0"], "cold")

    def test_a_path_stays_one_word(self):
        for path in ["my app's $(touch ran) `touch ran`;*.profile", "-o", "~", "caf\u00e9 \"x\""]:
            self.merge([line("f", 1, 0.7)], "--goal=memory", path=f"./{path}")
            files = sorted(os.listdir())
            self.follow_command(self.advice("f", path))
            self.assertEqual((self.hints(path), sorted(os.listdir())), ({"f": "cold"}, files))

    def test_a_path_that_cannot_be_typed_or_written_is_left_open(self):
        expected = "callsite merge -o PROFILE --goal=memory PROFILE"
        Path("a\x1b\nb").write_text(BALANCED)
        self.assertIn(expected, self.callsite("show", "a\x1b\nb"))
        piped = subprocess.check_output(["bash", "-c", "callsite show <(cat a*b)"], text=True)
        self.assertIn(expected, piped)
