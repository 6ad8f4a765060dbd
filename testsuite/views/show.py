"""callsite show."""
import json
import random
import re
from pathlib import Path

from profiles import service, tangle
from sandbox import BALANCED, ODD_NAMES, SHOP, Sandbox, context, odd_profile, profile


def reasons(table):
    return re.findall(r"^(?:not)?cold .*%  (.*)$", table, re.M)


def stacks(table):
    rows = re.findall(r"^(?:not)?cold .*\n((?:    \S.*\n)+)", table, re.M)
    return [[line.strip() for line in row.splitlines()] for row in rows]


class Show(Sandbox):
    def test_table(self):
        table = self.callsite("show", "shop")
        self.assertIn("Cold: 1 context with 75.0% of the live bytes", table)
        self.assertRegex(table, r"cold +3.00 MiB +75.0% +3.00 MiB +3,072 +10 +100% +95.4% ")
        self.assertIn("xmalloc at memory.c:7\n    shop::archive(int) at shop.cc:13\n", table)
        self.assertEqual(
            reasons(table), ["long-lived and idle", "long-lived but in use", "short-lived"])

    def test_sort_and_top(self):
        table = self.callsite("show", "--sort=objects", "--top=1", "shop")
        self.assertEqual(reasons(table), ["short-lived"])
        self.assertIn("2 more contexts, with 99.9% of the live bytes", table)
        table = self.callsite("show", "--sort=accesses", "-n1", "shop")
        self.assertEqual(reasons(table), ["long-lived but in use"])

    def test_only_the_table_is_cut_short_by_default(self):
        Path("p").write_text(profile(*(context("cold", i, f"f+{i}") for i in range(1, 31))))
        self.assertEqual(len(reasons(self.callsite("show", "p"))), 20)
        self.assertEqual(len(reasons(self.callsite("show", "--top=0", "p"))), 30)
        self.assertEqual(len(json.loads(self.callsite("show", "--json", "p"))["contexts"]), 30)

    def test_deep_stacks(self):
        library = ["_ZNSt5inner4growEv+1", "_ZNSt5outer4pushEv+1"]
        Path("p").write_text(profile(context("cold", 1, *library, *(f"f{i}+1" for i in range(9)))))
        table = self.callsite("show", "p")
        self.assertIn("idle\n    std::outer::push()\n    f0\n", table)
        self.assertIn("    f2\n    ... 3 more calls\n    f6\n    f7\n    f8\n", table)
        self.assertRegex(self.callsite("show", "--full", "p"), r"(?s)std::inner::grow.*f8")
        self.assertIn("lib/memory.c:7", self.callsite("show", "--full", "shop"))

    def test_code_that_was_not_rebuilt_shows_as_its_entry(self):
        library = "".join(f"function {name} rebuilt=no\ncall {name} +1\n" for name in ("a", "b"))
        Path("p").write_text(profile(library, context("cold", 2, "a", "b", "main+1"),
                                     context("cold", 1, "a", "b")))
        self.assertRegex(self.callsite("show", "p"), r"idle\n +b\n +main\n.*idle\n +a\n +b\n")

    def test_the_frames_that_tell_contexts_apart_are_shown(self):
        def stack(middle):
            return [*(f"in{i}+1" for i in range(7)), middle, *(f"out{i}+1" for i in range(7))]

        Path("p").write_text(profile(context("cold", 2, *stack("load+1")),
                                     context("cold", 1, *stack("serve+1"))))
        self.assertEqual(stacks(self.callsite("show", "p"))[1], [
            "in0", "in1", "in2", "in3", "... 2 more calls", "in6", "serve", "... 4 more calls",
            "out4", "out5", "out6"])
        self.assertEqual(self.shown("p")["contexts"][1]["key_frames"], [0, 6, 7])

    def test_calls_on_one_line_are_told_apart(self):
        Path("p").write_text(profile(
            "function f file=a.c line=10\ncall a +1:5\ncall b +1:9\n",
            "call c +2:5>x[0/2]\ncall d +2:5>x[1/2]\n",
            *(context("cold", 9 - i, frame)
              for i, frame in enumerate(["a", "b", "c", "d", "g+1", "g+2"]))))
        self.assertEqual(stacks(self.callsite("show", "p")), [
            ["f at a.c:11:5"], ["f at a.c:11:9"], ["f at a.c:12 #1"], ["f at a.c:12 #2"],
            ["g +1"], ["g +2"]])

    def test_no_two_contexts_look_the_same(self):
        for text in (service(), *(tangle(random.Random(seed), 150) for seed in range(20))):
            Path("p").write_text(text)
            for options in ([], ["--full"]):
                listed = stacks(self.callsite("show", "--top=0", *options, "p"))
                self.assertEqual(len(set(map(tuple, listed))), len(self.shown("p")["contexts"]))

    def test_why_the_thresholds_are_what_they_are(self):
        self.assertIn("Those are the defaults: ", self.callsite("show", "shop"))
        self.callsite("merge", "-o", "p", "--cold-idle=99", "shop")
        self.assertIn("Those were chosen with merge's", self.callsite("show", "p"))

    def test_what_each_goal_would_save(self):
        Path("p").write_text(BALANCED)
        goals = self.shown("p")["goals"]
        for goal, outcome in goals.items():
            self.callsite("merge", "-o", goal, f"--goal={goal}", "p")
            merged = self.shown(goal)
            self.assertEqual(outcome["cold_live_per_run"], merged["cold_live"])
            self.assertEqual(outcome["cold_contexts"],
                             sum(c["hint"] == "cold" for c in merged["contexts"]))
        # The log's objects are 99.9% idle, and 21 of them touch a page.
        self.assertEqual([outcome["saved_per_run"] for outcome in goals.values()],
                         [6000000, 6790000, 6790000 + int(3996000 * 0.999 ** 20)])
        self.assertRegex(self.callsite("show", "p"),
                         r"\nbalance +2 +6.48 MiB +6.48 MiB  \(this profile\)\nmemory +3 +10.3 MiB")
        self.callsite("merge", "-o", "many", "--weight=8", "p")
        self.assertEqual(self.shown("many")["goals"], goals)

    def test_the_loads_that_get_a_prefetch(self):
        Path("p").write_text(BALANCED)
        self.assertIn("\nPrefetches: 1.\n    ->next in open_sessions at app.c:33: 2 cache lines at "
                      "-1,536 bytes, as 44.4% of its loads missed\n", self.callsite("show", "p"))
        self.assertEqual(self.shown("p")["prefetched_loads"], [{
            "function": "open_sessions", "symbol": "open_sessions", "file": "./app.c", "line": 33,
            "line_offset": 5, "column": 21, "member": "next", "distance": -1536, "lines": 2,
            "pinned": False}])
        Path("p").write_text("callsite-profile 2\nprefetch a.c:sum+3:7>%1bnext\nend\n")
        self.assertIn(r"->\x1bnext in sum at a.c +3: 1 cache line at +1,024 bytes, set by hand",
                      self.callsite("show", "p"))

    def test_json(self):
        document = json.loads(self.callsite("show", "--json", "shop"))
        self.assertEqual([c["hint"] for c in document["contexts"]], ["cold", "notcold", "notcold"])
        first = document["contexts"][0]
        self.assertEqual((first["count"], first["idle"]), (3072, 3000000))
        self.assertEqual(first["frames"][1], {
            "function": "shop::archive(int)", "symbol": "_ZN4shop7archiveEi",
            "file": "src/shop.cc", "line": 13, "column": 12})

    def test_a_hint_against_the_counts_says_so(self):
        Path("p").write_text(SHOP.replace("\ncold ", "\nnotcold "))
        self.assertEqual(reasons(self.callsite("show", "p"))[0], "set by hand")

    def test_the_goal_and_its_reasons(self):
        Path("p").write_text(BALANCED)
        table = self.callsite("show", "p")
        self.assertIn("The goal is balance", table)
        self.assertEqual(reasons(table), [
            "idle among busy objects", "idle, but not worth its faults", "long-lived and idle",
            "long-lived but in use"])
        self.assertEqual(json.loads(self.callsite("show", "--json", "p"))["goal"], "balance")
        self.assertIsNone(json.loads(self.callsite("show", "--json", "shop"))["goal"])

    def test_extremes(self):
        Path("p").write_text(profile())
        self.assertIn("0 contexts", self.callsite("show", "p"))
        self.assertEqual(json.loads(self.callsite("show", "--json", "p"))["contexts"], [])
        Path("p").write_text(profile(*(context("cold", 2**64 - 1, f) for f in ("f+1", "g+1"))))
        self.assertIn("16.0 EiB", self.callsite("show", "p"))
        self.assertEqual(json.loads(self.callsite("show", "--json", "p"))["live"], 2**64 - 1)

    def test_odd_names_stay_text(self):
        Path("p").write_text(odd_profile())
        table = self.callsite("show", "p")
        for shown in (r"\x1b[31mred", r"7\x0anewline", r"bad\xff\xc0\x80utf", r"café\xe2\x80\xae"):
            self.assertIn(shown, table)
        contexts = json.loads(self.callsite("show", "--json", "p"))["contexts"]
        self.assertEqual({c["frames"][0]["symbol"] for c in contexts},
                         {name.decode(errors="backslashreplace") for name in ODD_NAMES})

    def test_bad_input(self):
        Path("cut").write_text(SHOP[:300])
        self.assertRegex(self.callsite("show", "cut", status=1), r"^callsite show: cut:")
        self.assertIn("absent", self.callsite("show", "absent", status=1))
        for arguments in ([], ["shop", "shop"], ["--sort=age", "shop"], ["--top=-1", "shop"]):
            self.callsite("show", *arguments, status=2)
