"""How a mass rebuild reads logs and packages, on made-up ones."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from shutil import which

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from testsuite.packages import table  # noqa: E402
from testsuite.packages.archive import LARGE, choose, parse  # noqa: E402
from testsuite.packages.contents import differences, read_contents  # noqa: E402
from testsuite.packages.manual import recipe  # noqa: E402
from testsuite.packages.outcomes import read_outcomes  # noqa: E402
from testsuite.packages.rebuild import Result  # noqa: E402
from testsuite.packages.sbuild import configuration  # noqa: E402

# A test's name, the line when it passes, and the line when it fails.
LINES = (
    ("sort", "PASS: sort", "\x1b[0;31mFAIL\x1b[m: sort"),
    ("join", "XFAIL: join", "ERROR: join"),
    ("Keys expire", "21:58:11> Keys expire: OK", "21:58:11> Keys expire: FAILED: no reply"),
    ("long names", " 12: long names       ok", " 12: long names       FAILED (long.at:20)"),
    ("pipe.at:29", "2. pipe.at:29:  ok", "2. pipe.at:29: 2. pipes (pipe.at:29): FAILED (a.at:3)"),
    ("unit", "1/2 Test #1: unit ...   Passed 0.1 sec", "1/2 Test #1: unit ...***Failed 0.1 sec"),
    ("core / bus", " 3/40 core / bus     OK    0.02s", " 3/40 core / bus     FAIL   0.02s"),
    ("Map.Erase", "[       OK ] Map.Erase (0 ms)", "[  FAILED  ] Map.Erase (0 ms)"),
    ("clone", "ok 7 - clone", "not ok 7 - clone"),
    ("t/op/sort", "t/op/sort ..... ok", "t/op/sort ..... FAILED at test 3"),
    ("f_dup", "f_dup: shared blocks: ok", "f_dup: shared blocks: failed"),
    ("SET a key", "[\x1b[0;32;49mok\x1b[0m]: SET a key (3 ms)", "[err]: SET a key"),
)


class Logs(unittest.TestCase):
    def test_a_test_that_fails_or_vanishes_is_lost(self):
        for name, passes, fails in LINES:
            with self.subTest(name):
                plain = read_outcomes(f"make check\n{passes}\n")
                self.assertEqual((plain.passed, plain.failed), ({name: 1}, {}))
                self.assertEqual(read_outcomes(fails).failed, {name: 1})
                self.assertEqual(read_outcomes(fails).lost_since(plain), [name])
                self.assertEqual(read_outcomes("").lost_since(plain), [name])
                self.assertEqual(read_outcomes(fails).lost_since(read_outcomes(fails)), [])

    def test_tests_that_are_only_counted(self):
        plain = read_outcomes("FAIL: ps by name\n# of expected passes\t\t13\n")
        other = read_outcomes("FAIL: ps by user\n# of expected passes\t\t12\n")
        self.assertEqual(plain.passed.total(), 13)
        self.assertEqual(other.lost_since(plain), ["ps by user", "unnamed tests"])
        self.assertEqual(read_outcomes("test_match: ...... 6 tests ok").passed.total(), 6)

    def test_a_failure_that_a_retry_mends_is_none(self):
        log = "Found errors in Test_a():\n\tFound errors in Test_b():\n"
        self.assertEqual(read_outcomes(log).failed, {"Test_b()": 1})

    def test_tests_that_were_skipped_or_failed_did_not_pass(self):
        log = "Executed:    57 Tests\n Skipped:     4 Tests\n  FAILED:     1 Tests\n"
        self.assertEqual(read_outcomes(log).passed.total(), 52)

    def test_an_expected_failure_is_none(self):
        log = "XFAIL: sort\nnot ok 3 - merge # TODO known breakage\n# FAIL:  0\nERROR: no file\n" \
              "Init failed\n"
        self.assertFalse(read_outcomes(log).failed)

    def test_the_manual_has_its_recipes(self):
        self.assertIn("callsite build --", configuration("plugin"))
        self.assertIn("callsite merge", configuration("two-stages"))
        self.assertNotIn("callsite", configuration("plain"))
        self.assertIn("./bootstrap check", recipe("README.md", "callsite", "sh"))

    def test_totals_have_bounds(self):
        def within(size, seconds):
            result = Result("a", "plugin", built=True, kibibytes=size, archive_kibibytes=100,
                            seconds=seconds, plain_seconds=100)
            return [holds for _, holds in table.totals([result])]

        self.assertEqual(within(102, 109), [True, False])
        self.assertEqual(within(104, 107), [False, True])

    def test_a_long_build_hides_no_other(self):
        results = [Result("a", "plugin", built=True, kibibytes=1, archive_kibibytes=1,
                          seconds=ours, plain_seconds=plain)
                   for ours, plain in ((900, 900), (13, 10))]
        self.assertEqual([holds for _, holds in table.totals(results)], [True, False])


class Choice(unittest.TestCase):
    def test_the_core_and_the_libraries_that_it_needs_most(self):
        libraries = [f"lib{letter}" for letter in "abcdefghijk"]
        paragraphs = [
            "Package: libc6\nSource: glibc\nSection: libs",
            "Package: libgcc-s1\nSource: gcc-12 (12.2)\nSection: libs",
            "Package: script\nPriority: required\nDepends: libc6-dev",
            "Package: game\nPriority: optional\nDepends: libc6, liba",
            f"Package: sh\nPriority: required\nDepends: libc6 (>= 2), {', '.join(libraries)}",
            f"Package: ed\nPriority: standard\nPre-Depends: libc6:any, libgcc-s1\n"
            f"Depends: {' | '.join(libraries[1:])}",
            *(f"Package: {name}\nSection: libs" for name in libraries)]
        self.assertEqual(choose(list(map(parse, paragraphs))),
                         sorted(["sh", "ed", *libraries[1:], *LARGE]))


@unittest.skipUnless(which("dpkg-deb"), "dpkg is not installed")
class Packages(unittest.TestCase):
    def contents(self, library="", program="", text="", runtime=True):
        """Of a package with one library that can be run, one program and one text file."""
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["sh", "-ec", f"""
                mkdir -p root/DEBIAN
                printf '%s\\n' 'Package: a' 'Version: 1' 'Architecture: all' 'Installed-Size: 9' \\
                    'Maintainer: a' 'Description: a' >root/DEBIAN/control
                echo 'int first, second;' >a.c
                echo 'const char loader[] __attribute__((section(".interp"))) = "/ld.so";' >>a.c
                echo 'int main(void) {{ return 0; }}' >main.c
                gcc -shared -fPIC -Wl,--no-as-needed {library} a.c -o root/liba.so
                gcc -Wl,--no-as-needed {program} main.c {'$(callsite libs)' * runtime} -o root/a
                echo '{text}' >root/a.pc
                dpkg-deb --build root a_1_all.deb >/dev/null"""], cwd=folder, check=True)
            return read_contents([Path(folder) / "a_1_all.deb"], "callsite")

    def test_only_the_runtime_may_be_added(self):
        plain = self.contents(runtime=False)
        self.assertEqual(plain.kibibytes, {"a": 9})
        self.assertEqual(list(differences(plain, self.contents())), [])
        for change, complaint in (({"runtime": False}, "a:a differs in needing"),
                                  ({"program": "-lm"}, "a:a differs in needing"),
                                  ({"library": "$(callsite libs)"}, "liba.so differs in needing"),
                                  ({"library": "-Dsecond=third"}, "liba.so differs in exporting"),
                                  ({"text": "-lcallsite"}, "a.pc mentions callsite")):
            with self.subTest(complaint):
                (found,) = differences(plain, self.contents(**change))
                self.assertIn(complaint, found)
