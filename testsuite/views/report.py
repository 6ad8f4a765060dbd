"""callsite report, read in headless Chromium where that is installed."""
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

from sandbox import BALANCED, HERE, ODD_NAMES, SHOP, Sandbox, context, odd_profile, profile

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
BROWSER_OPTIONS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--user-data-dir=browser",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


def box(view, name):
    return next(box for box in view["boxes"] if box["name"] == name)


class Report(Sandbox):
    def page(self, text):
        Path("p").write_text(text)
        self.callsite("report", "-o", "page.html", "p")
        return Path("page.html").read_text(encoding="utf-8")

    def read(self, page):
        """What the page shows after each step of reader.js."""
        if not BROWSER:
            self.skipTest("chromium is not installed")
        reader = Path("read.html").resolve()
        reader.write_text(f"{page}<script>{(HERE / 'reader.js').read_text()}</script>", "utf-8")
        done = subprocess.run([BROWSER, *BROWSER_OPTIONS, "--dump-dom", reader.as_uri()],
                              capture_output=True, text=True, check=True)
        seen = re.search(r"<body>SEEN:(.*):END", done.stdout)
        self.assertTrue(seen, done.stderr)
        return json.loads(unquote(seen[1]))

    def test_zoom_sort_and_search(self):
        seen = self.read(self.page(SHOP))
        opened = seen["opened"]
        self.assertIn("3 contexts, 4.00 MiB live, 75.0% cold", opened["summary"])
        self.assertEqual(opened["rows"][0][:4], ["cold", "3.00 MiB", "3.00 MiB", "3,072"])
        self.assertEqual(box(opened, "all")["cold"], 75)
        archive = "shop::archive(int) at shop.cc:13"
        self.assertEqual((box(opened, archive)["width"], box(opened, archive)["cold"]), (75, 100))
        self.assertEqual(box(seen["zoomed"], "main at shop.cc:45")["width"], 100)
        self.assertEqual([row[0] for row in seen["zoomed"]["rows"]], ["notcold", "notcold"])
        self.assertEqual(seen["reset"], opened)
        self.assertEqual(seen["sorted"]["rows"][0][3], "1,000,000")
        self.assertAlmostEqual(box(seen["resized"], archive)["width"], 4.54, places=2)
        self.assertEqual([row[0] for row in seen["searched"]["rows"]], ["cold"])
        self.assertFalse(box(seen["searched"], archive)["dimmed"])
        self.assertTrue(box(seen["searched"], "main at shop.cc:45")["dimmed"])

    def test_the_boundary_is_the_rule(self):
        chance = random.Random(1)
        lines = ["thresholds lifetime=200 idle=600\n"]
        for i in range(200):
            live = chance.randrange(1, 10**6)
            idle = chance.randrange(live)
            hint = "cold" if live >= 200000 and idle >= 0.6 * live else "notcold"
            lines.append(f"{hint} count=1 bytes=1000000 live={live} idle={idle} f+{i}\n")
        circles = self.read(self.page(profile(*lines)))["opened"]["circles"]
        self.assertEqual(len(circles), 200)
        self.assertEqual(set(map(tuple, circles)), {("cold", True), ("notcold", False)})

    def test_the_goal_and_its_reasons(self):
        opened = self.read(self.page(BALANCED))["opened"]
        self.assertIn("The goal is balance", opened["rule"])
        self.assertIn("idle, but not worth its faults", opened["rows"][1])

    def test_odd_names_add_no_markup(self):
        page = self.page(odd_profile())
        self.assertEqual(page.count("</script"), 2)
        self.assertNotRegex(page, r"<!--|<img|<link|<script[^>]* src|@import")

    def test_odd_names_stay_text(self):
        opened = self.read(self.page(odd_profile()))["opened"]
        self.assertEqual((opened["title"], opened["foreignElements"]), ("p - callsite report", 0))
        for name in ODD_NAMES[:3]:
            self.assertIn(name.decode(), [row[-1].strip() for row in opened["rows"]])
            self.assertEqual(box(opened, name.decode())["cold"], 100)

    def page_of_small_contexts(self):
        small = [context("cold" if i % 4 else "notcold", 1024, f"f{i}+1", f"g{i % 7}+1", "main+1")
                 for i in range(16384)]
        return self.page(profile(*small, context("notcold", 16 << 20, "zebra+1", "main+2")))

    def test_small_contexts_are_folded_and_no_byte_is_lost(self):
        page = self.page_of_small_contexts()
        leaves = json.loads(re.search(r'application/json">(.*)</script>', page)[1])["leaves"]
        self.assertLess(len(leaves), 5100)
        self.assertEqual(sum(leaf["live"] for leaf in leaves), 32 << 20)

    def test_folded_contexts_are_shown(self):
        opened = self.read(self.page_of_small_contexts())["opened"]
        self.assertIn("16,385 contexts, 32.0 MiB live, 37.5% cold", opened["summary"])
        self.assertEqual(box(opened, "zebra")["width"], 50)
        self.assertIn("small cold contexts", opened["rows"][1][-1])

    def test_an_empty_profile(self):
        self.assertIn("0 contexts", self.read(self.page(profile()))["opened"]["matches"])
