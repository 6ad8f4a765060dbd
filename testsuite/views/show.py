"""callsite show."""
import json
import re
from pathlib import Path

from sandbox import BALANCED, ODD_NAMES, SHOP, Sandbox, context, odd_profile, profile


def reasons(table):
    return re.findall(r"^(?:not)?cold .*%  (.*)$", table, re.M)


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
