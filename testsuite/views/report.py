"""callsite report, opened as a file in each browser that is installed, and used with real keys."""
import itertools
import random
import re
import tempfile
from pathlib import Path

from browsers import Chromium, Firefox
from profiles import service, tangle
from sandbox import BALANCED, HERE, ODD_NAMES, SHOP, Sandbox, context, odd_profile, profile

READER = (HERE / "reader.js").read_text()
LOAD = "main at driver.cpp:69"
PAGE_NUMBERS = itertools.count()


def box(view, name):
    return next(box for box in view["boxes"] if box["name"] == name)


def top_of(view):
    return next(box["name"] for box in view["boxes"] if not box["caller"])


def label(frame):
    return f"{frame['function']} at {Path(frame['file']).name}:{frame['line']}"


def through(contexts, test):
    return [c for c in contexts if any(map(test, c["frames"]))]


class Page(Sandbox):
    def test_odd_names_add_no_markup(self):
        Path("<!--<img>").write_text(odd_profile().replace("cold ", "notcold "))
        page = self.callsite("report", "-o-", "<!--<img>")
        self.assertEqual(page.count("</script"), 2)
        self.assertNotRegex(page, r"<!--|<img|<link|<script[^>]* src|@import")

    def test_a_damaged_profile_gives_a_message_and_no_page(self):
        for text, cause in [("", "empty"), (SHOP[:300], "cut short"),
                            (BALANCED.replace("count=1 ", "count=2 "), "checksum")]:
            Path("bad").write_text(text)
            self.assertRegex(self.callsite("report", "-o", "page", "bad", status=1),
                             f"^callsite report: bad:.*{cause}")
            self.assertFalse(Path("page").exists())


class InBrowser:
    """Every case ends by checking that the page wrote nothing to the console."""

    @classmethod
    def setUpClass(cls):
        if cls.BROWSER.MISSING:
            return
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.browser = cls.BROWSER(folder.name)
        cls.addClassCleanup(cls.browser.stop)
        cls.browser.resize(1280)

    def setUp(self):
        if self.BROWSER.MISSING:
            self.skipTest(f"{self.BROWSER.MISSING} is not installed")
        super().setUp()

    def tearDown(self):
        self.assertEqual(self.browser.console_errors(), [])

    def open(self, text, address=""):
        Path("p").write_text(text)
        self.page = Path(f"{next(PAGE_NUMBERS)}.html").resolve()
        self.callsite("report", "-o", self.page, "p")
        self.browser.send("open", url=self.page.as_uri() + address)
        return self.look()

    def look(self):
        return self.browser.run(READER)

    def go(self, command):
        self.browser.send(command)
        return self.look()

    def press(self, *keys):
        self.browser.press(*keys)
        return self.look()

    def click(self, selector, name=None):
        self.browser.click(self.browser.run("""
            const [selector, name] = arguments;
            const named = (e) => [null, e.title.split("\\n")[0] || e.textContent].includes(name);
            return [...document.querySelectorAll(selector)].find(named);""", selector, name))
        return self.look()

    def zoom(self, name):
        return self.click("#flame button", name)

    def paste(self, text):
        self.browser.run("""
            document.getElementById("search").select();
            document.getElementById("search").focus();
            document.execCommand(arguments[0] ? "insertText" : "delete", false, arguments[0]);""",
                         text)
        return self.look()

    def size_by(self, letters):
        self.browser.run("document.getElementById('metric').focus()")
        return self.press(*letters)

    def rectangles(self, *selectors):
        return self.browser.run("""return [...arguments].map(
            (selector) => document.querySelector(selector).getBoundingClientRect().toJSON())""",
                                *selectors)

    def assert_totals(self, view, contexts):
        """The page shows just these contexts of `show --json`."""
        cold = [c for c in contexts if c["hint"] == "cold"]
        self.assertEqual(view["exact"], [
            sum(c[key] for c in some) for some, key in
            [(contexts, "live"), (cold, "live"), (contexts, "bytes"), (contexts, "count"),
             (contexts, "accesses")]], view["query"])
        for totals in [*view["totals"], view["header"]]:
            self.assertRegex(totals, f"^(Showing )?{len(contexts):,} context")

    def test_an_error_would_be_seen(self):
        Path("bad.html").write_text("<!DOCTYPE html><meta charset=utf-8><script>absent()</script>")
        self.browser.send("open", url=Path("bad.html").resolve().as_uri())
        self.assertIn("absent", "".join(self.browser.console_errors()))

    def test_zoom_sort_and_size(self):
        opened = self.open(SHOP)
        self.assertIn("3 contexts, 4.00 MiB live, 75.0% cold", opened["header"])
        self.assertEqual(opened["rows"][0]["cells"][:4], ["cold", "3.00 MiB", "3.00 MiB", "3,072"])
        self.assertAlmostEqual(box(opened, "all")["cold"], 75)
        archive = "shop::archive(int) at shop.cc:13"
        self.assertEqual((box(opened, archive)["width"], box(opened, archive)["cold"]), (75, 100))
        zoomed = self.zoom("main at shop.cc:45")
        self.assertEqual(box(zoomed, "main at shop.cc:45")["width"], 100)
        self.assertEqual([row["cells"][0] for row in zoomed["rows"]], ["notcold", "notcold"])
        self.assertEqual(self.click("#reset"), {**opened, "focus": "reset"})
        self.assertEqual(self.click("th button", "Objects")["rows"][0]["cells"][3], "1,000,000")
        self.assertEqual(box(self.size_by("al"), archive)["width"], 4.5)

    def test_a_notcold_row_gives_the_rule_and_the_remedy(self):
        top, small = self.open(profile(
            "thresholds lifetime=500 idle=990\n",
            "notcold count=9 bytes=10000000 live=4800000 idle=4796000 keep+1\n",
            "notcold count=9 bytes=100 live=90 serve+1\n"))["rows"]
        self.assertEqual(top["cells"][6:], ["99.9%", "not alive for long enough"])
        self.assertIn("48.0% of the run, 2 points short of the 50% needed", top["advice"])
        self.assertIn("callsite merge -o p --cold-lifetime=48 --cold-idle=99 p", top["advice"])
        self.assertEqual(small["advice"], "")
        self.assertIn("Leave it", self.click("summary", "serve")["rows"][1]["advice"])

    def test_a_search_lays_the_graph_out_on_its_matches(self):
        self.open(service())
        contexts = self.shown("p")["contexts"]
        for name in ("open_session", "serve_request"):
            self.click("#search")
            found = self.press("Escape", *name)
            self.assert_totals(found, through(contexts, lambda f: name in f["function"]))
            self.assertEqual([b["width"] for b in found["boxes"] if name in b["name"]], [100])
            ends = [b["width"] for b in found["boxes"] if "push_back" in b["name"]]
            self.assertEqual(len(ends), 10)
            self.assertGreater(min(ends), 0.3)
            self.assertIn("In all: 33 contexts", found["header"])

    def test_a_label_can_be_pasted_as_it_is_printed(self):
        self.open(service())
        contexts = self.shown("p")["contexts"]
        # In JSON's order of contexts and frames.
        full = re.findall(r"^    (\S.*)", self.callsite("show", "--full", "--top=0", "p"), re.M)
        frames = [frame for c in contexts for frame in c["frames"]]
        self.assertEqual(len(full), len(frames))
        for text, frame in dict(zip(full, frames)).items():
            self.assert_totals(self.paste(f"    {text}"), through(contexts, frame.__eq__))
        for text, wanted in [
            (LOAD, lambda f: label(f) == LOAD),
            ("driver.cpp:69", lambda f: label(f) == LOAD),
            ("driver.cpp:1", lambda f: label(f) == "main at driver.cpp:1"),
            ("server::LOAD_record(char const*, int)", lambda f: "load_record" in f["function"]),
            ("std::vector<>::push_back at stl_vector.h:1287", lambda f: f["line"] == 1287),
        ]:
            found = self.paste(text)
            self.assert_totals(found, through(contexts, wanted))
            self.assertEqual(found["notes"], "")

    def test_a_search_says_how_it_was_read(self):
        self.open(service())
        found = self.paste(f"{LOAD} reader.cpp:102 cold")
        self.assertEqual(len(found["rows"]), 4)
        self.assertIn(f"“{LOAD}” and “reader.cpp:102” and “cold”", found["notes"])
        # Each half is in some frame, but no frame has both.
        found = self.paste("main at reader.cpp:69")
        self.assertEqual((found["rows"], found["notes"]),
                         ([], "No function or file matches “main at reader.cpp:69”."))

    def test_a_zoom_that_hides_matches_says_so(self):
        self.open(service())
        self.zoom(LOAD)
        self.assertIn("The zoom hides 10 of 10 matches.", self.paste("serve_request")["notes"])
        self.assertIn("The zoom hides 20 of 30 matches.", self.paste("insert")["notes"])
        found = self.click("#unzoom")
        self.assertEqual((len(found["rows"]), found["notes"], found["query"]), (30, "", "insert"))

    def test_a_polluter_is_marked_and_can_be_searched_for(self):
        rows = self.open((HERE.parent / "formats/samples/version-3.profile").read_text())["rows"]
        self.assertEqual([row["cells"][0] for row in rows].count("notcoldpolluting"), 1)
        self.assertIn("read in order", self.browser.run(
            "return document.querySelector('.pollution').innerText"))
        self.assertEqual([row["cells"][0] for row in self.paste("polluting")["rows"]],
                         ["notcoldpolluting"])

    def test_closed_rows_all_differ(self):
        for text in (service(), *(tangle(random.Random(seed), 100) for seed in range(3))):
            summaries = {row["summary"] for row in self.open(text)["rows"]}
            self.assertEqual(len(summaries), len(self.shown("p")["contexts"]))

    def test_in_a_narrow_window_the_stack_is_under_the_numbers(self):
        self.addCleanup(self.browser.resize, 1280)
        self.open(service())
        for width in (1800, 800, 520):
            self.browser.resize(width)
            number, stack = self.rectangles("#contexts td.number", "td.stack")
            self.assertEqual(round(stack["top"]) >= round(number["bottom"]), width < 1800)
            self.assertGreater(stack["width"], min(0.8 * width, 700))
            self.assertTrue(self.browser.run("""const page = document.documentElement;
                                                return page.scrollWidth <= page.clientWidth"""))

    def test_the_keyboard_alone(self):
        self.open(service())
        self.assertEqual([self.press("Tab")["focus"] for _ in range(4)],
                         ["search", "metric", "reset", "all"])
        record = "Server::load_record(char const*, int) at driver.cpp:31"
        for key, focus in [("Down", LOAD), ("Right", "main at driver.cpp:68"), ("Left", LOAD),
                           ("Left", LOAD), ("Down", record), ("Up", LOAD), ("Home", "all")]:
            self.assertEqual(self.press(key)["focus"], focus)
        inner = self.press("Down", "Down", "Down", "Down")["focus"]
        self.assertEqual(inner, "Reader::value() at reader.cpp:101")
        for key, top in [("Enter", inner), ("Escape", "Reader::parse(char const*, char const*) at "
                                            "reader.cpp:69"), ("Escape", "all"), (" ", inner)]:
            view = self.press(key)
            self.assertEqual((top_of(view), view["focus"]), (top, inner))
        self.assertEqual(self.press("Tab")["focus"], "Hint")
        self.assertIn("push_back", self.press(*["Tab"] * 8, "Enter")["rows"][0]["stack"][0])

    def test_a_cold_context_without_accesses_is_painted_cold(self):
        self.open(SHOP.replace(" accesses=10", ""))
        self.zoom("main at shop.cc:42")
        view = self.size_by("ac")
        self.assertEqual(view["metric"], "accesses")
        self.assertEqual([(b["cold"], b["width"]) for b in view["boxes"]], [(100, 100)] * 4)
        self.assertIn("0 accesses", view["flameNote"])

    def test_back_reload_and_more_keep_what_was_chosen(self):
        def chosen(view):
            return {**view, "focus": None}

        opened = self.open(profile(context("notcold", 10**4, "other+1"), *(
            context("cold", 999 - i, f"{'odd' if i % 2 else 'even'}{i}+1", "main+1")
            for i in range(250))))
        zoomed = self.zoom("main")
        self.click("#search")
        self.press(*"odd")
        self.click("summary", "odd3")
        more = self.click("#more")
        self.assertEqual((len(more["rows"]), more["rows"][1]["stack"], more["focus"], top_of(more)),
                         (125, ["odd3", "main"], "odd201", "main"))
        self.assertEqual(chosen(self.go("reload")), chosen(more))
        self.assertEqual(top_of(self.click("#reset")), "all")
        for expected in (more, zoomed, opened):
            self.assertEqual(chosen(self.go("back")), chosen(expected))
        self.go("forward")
        self.assertEqual(chosen(self.go("forward")), chosen(more))

    def test_a_key_that_is_held_down_reaches_the_address(self):
        self.open(SHOP)
        self.click("#search")
        self.press(*"x" * 210)
        self.assertEqual(self.click("#reset")["query"], "")
        self.assertEqual(self.go("back")["query"], "x" * 210)

    def test_an_address_from_another_report_zooms_nowhere(self):
        self.open(service())
        self.zoom(LOAD)
        Path("p").write_text(tangle(random.Random(1), 50))
        self.callsite("report", "-o", self.page, "p")
        self.assertEqual(top_of(self.go("reload")), "all")
        view = self.open(SHOP, "#metric=constructor&sort=x&rows=-1&zoom=99&open=%&query=<img>(")
        self.assertEqual((view["metric"], view["query"], view["foreignElements"]),
                         ("live", "<img>(", 0))

    def test_the_cold_corner_is_readable_at_any_threshold(self):
        for lifetime, idle in [(50, 990), (990, 999), (1000, 1000), (0, 0)]:
            view = self.open(profile(f"thresholds lifetime={lifetime} idle={idle}\n",
                                     context("cold", 1, "f+1")))
            self.assertEqual(view["circles"], [["cold", True]])
            zone, text = self.rectangles(".zone", "#zone-label")
            self.assertGreater(zone["height"], 50)
            self.assertTrue(zone["top"] < text["top"] < text["bottom"] < zone["bottom"])
            self.assertTrue(zone["left"] < text["left"] < text["right"] < zone["right"])

    def test_the_boundary_is_the_rule(self):
        chance = random.Random(1)
        for lifetime, idleness in [(200, 600), (900, 900)]:
            lines = [f"thresholds lifetime={lifetime} idle={idleness}\n"]
            for i in range(200):
                live = int(10**6 * chance.random() ** 0.5)
                idle = int(live * chance.random() ** 0.5)
                cold = live >= 1000 * lifetime and 1000 * idle >= idleness * live
                lines.append(f"{'cold' if cold else 'notcold'} count=1 bytes=1000000 live={live} "
                             f"idle={idle} f+{i}\n")
            circles = self.open(profile(*lines))["circles"]
            self.assertEqual(len(circles), 200)
            self.assertEqual(set(map(tuple, circles)), {("cold", True), ("notcold", False)})

    def test_goals_and_prefetches(self):
        opened = self.open(BALANCED)
        self.assertIn("The goal is balance", opened["rule"])
        self.assertIn("idle, but not worth its faults", opened["rows"][1]["cells"])
        self.assertEqual(opened["goals"], [
            ["speed", "1", "5.72 MiB", "5.72 MiB"],
            ["balance (this profile)", "2", "6.48 MiB", "6.48 MiB"],
            ["memory", "3", "10.3 MiB", "10.2 MiB"]])
        [prefetch] = opened["prefetches"]
        self.assertIn(f"    {prefetch}\n", self.callsite("show", "p"))

    def test_totals_are_those_of_show_in_a_large_profile(self):
        chance = random.Random(1)
        self.open(profile(*(
            context(chance.choice(["cold", "notcold"]), chance.randrange(1, 10**6), f"leaf{i}_+1",
                    f"mid{chance.randrange(50)}_+1", f"top{chance.randrange(4)}_+1")
            for i in range(20000))))
        contexts = self.shown("p")["contexts"]
        smallest = contexts[-1]["frames"][0]["function"]
        for top, words in [("all", []), ("all", [smallest]), ("top1_", ["mid7_"]),
                           ("top2_", ["leaf19", "cold"]), ("top3_", []), ("all", ["notcold"])]:
            self.click("#reset")
            self.zoom(top)
            wanted = through(contexts, lambda f: top in ("all", f["function"]))
            for word in words:
                wanted = ([c for c in wanted if c["hint"] == word] if word.endswith("cold")
                          else through(wanted, lambda f: word in f["function"]))
            self.assertTrue(wanted)
            self.assert_totals(self.paste(" ".join(words)), wanted)

    def test_odd_names_stay_text(self):
        opened = self.open(odd_profile())
        self.assertEqual((opened["title"], opened["foreignElements"]), ("p - callsite report", 0))
        for name in map(bytes.decode, ODD_NAMES[:3]):
            self.assertEqual(box(opened, name)["cold"], 100)
            found = self.paste(name)
            self.assertEqual([row["summary"] for row in found["rows"]], [name])
        self.assertEqual(self.paste("<img src=y>")["foreignElements"], 0)

    def test_an_empty_profile(self):
        self.assertRegex(self.open(profile())["header"], "^This profile has 0 contexts.*--generate")

    def test_a_profile_without_counts(self):
        opened = self.open(profile("cold make+1 load+1\n", "notcold make+1 serve+1\n"))
        self.assertEqual([(b["name"], b["width"], b["cold"]) for b in opened["boxes"][:3]],
                         [("all", 100, 50), ("load", 50, 100), ("serve", 50, 0)])
        self.assertIn("equally wide", opened["flameNote"])


class InChromium(InBrowser, Sandbox):
    BROWSER = Chromium


class InFirefox(InBrowser, Sandbox):
    BROWSER = Firefox
