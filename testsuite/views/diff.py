"""callsite diff."""
import re
from pathlib import Path

from sandbox import BALANCED, SHOP, Sandbox, context, profile

SAME = "The profiles have the same contexts and hints.\n"


def changes(output):
    return re.findall(r"^(appeared|vanished|changed) +(\w+(?: -> \w+)?).*\n +(\S+)", output, re.M)


class Diff(Sandbox):
    def diff(self, old, new, *options, status=0):
        Path("old").write_text(old)
        Path("new").write_text(new)
        return self.callsite("diff", *options, "old", "new", status=status)

    def test_changes_come_largest_first(self):
        kept = context("notcold", 400, "kept+1")
        old = profile(kept, context("cold", 500, "flipped+1"), context("cold", 100, "gone+1"))
        new = profile(kept, context("notcold", 200, "flipped+1"), context("cold", 400, "came+1"))
        output = self.diff(old, new, status=1)
        self.assertEqual(changes(output), [
            ("changed", "cold -> notcold", "flipped"),
            ("appeared", "cold", "came"),
            ("vanished", "cold", "gone")])
        self.assertIn("1 appeared (400 B), 1 vanished (100 B), 1 changed (200 B)", output)
        self.assertIn("differ in 60.0% of the live bytes: beyond", output)
        self.assertEqual(len(changes(self.diff(old, new, "--top=1", status=1))), 1)

    def test_another_goal(self):
        Path("old").write_text(BALANCED)
        self.callsite("merge", "--goal=speed", "-o", "new", "old")
        output = self.callsite("diff", "old", "new", status=1)
        self.assertRegex(output, r"cold -> notcold .* idle, but not worth its faults\n")
        self.assertRegex(output, r"old .*--goal=balance.* new .*--goal=speed")

    def test_tolerance(self):
        old = profile(context("cold", 97, "f+1"))
        new = profile(context("cold", 97, "f+1"), context("cold", 3, "g+1"))
        for pair in ((old, new), (new, old)):
            self.assertIn("within", self.diff(*pair))
            self.diff(*pair, "--tolerance=3")
            self.diff(*pair, "--tolerance=2.9%", status=1)
        weightless = profile(context("cold", 97, "f+1"), context("notcold", 0, "g+1"))
        self.diff(old, weightless, "--tolerance=0", status=1)

    def test_moved_lines_and_files(self):
        moved = re.sub(r"\+(\d):\d+", lambda m: f"+{4 * int(m[1])}:3", SHOP)
        moved = moved.replace("line=", "line=1").replace("file=src", "file=/elsewhere")
        self.assertEqual(self.diff(SHOP, moved, "--tolerance=0"), SAME)

    def test_a_call_moves_to_where_its_neighbour_was(self):
        old, new = (profile(context("cold", 9, f"f+{line}>malloc"),
                            context("notcold", 9, f"f+{line + 1}>malloc")) for line in (1, 2))
        self.assertEqual(self.diff(old, new), SAME)

    def test_a_call_is_added_above_others(self):
        old = profile(context("cold", 50, "f+1>malloc[0/2]"),
                      context("notcold", 50, "f+4>malloc[1/2]"))
        new = profile(context("notcold", 1, "f+1>malloc[0/3]"),
                      context("cold", 50, "f+2>malloc[1/3]"),
                      context("notcold", 50, "f+5>malloc[2/3]"))
        self.assertEqual(changes(self.diff(old, new)), [("appeared", "notcold", "f")])

    def test_different_calls_are_kept_apart(self):
        for old, new in (("f+1>malloc[0/2]", "f+2>malloc[1/2]"), ("a.c:f+1", "b.c:f+1"),
                         ("f+1 g+1", "f+1 h+1"), ("f+1 g+1", "f+1")):
            output = self.diff(*(profile(context("cold", 9, f)) for f in (old, new)), status=1)
            self.assertIn("1 appeared (9 B), 1 vanished (9 B), 0 changed", output)

    def test_a_longer_run(self):
        longer = re.sub(r"((?:count|bytes|live|idle|accesses)=\d+)", r"\g<1>00", SHOP)
        self.assertEqual(self.diff(SHOP, longer, "--tolerance=0"), SAME)

    def test_profiles_without_counts(self):
        self.diff(profile("cold f+1\n"), profile("notcold f+1\n"), status=1)
        self.diff(profile(), SHOP, status=1)
        self.assertEqual(self.diff(profile(), profile()), SAME)

    def test_bad_input(self):
        self.assertIn("new", self.diff(SHOP, "", status=1))
        self.callsite("diff", "shop", status=2)
        self.callsite("diff", "--tolerance=nan", "shop", "shop", status=2)
