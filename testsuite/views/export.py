"""callsite export. Go's own pprof reads the pprof files, where Go is installed."""
import gzip
import random
import shutil
import subprocess
import unittest
from pathlib import Path

from sandbox import ODD_NAMES, SHOP, Sandbox, context, odd_profile, profile


class Folded(Sandbox):
    def test_stacks(self):
        self.callsite("export", "--format=folded", "-o", "out", "shop")
        self.assertCountEqual(Path("out").read_text().splitlines(), [
            "main;shop::archive(int);xmalloc;[cold] 3145728",
            "main;serve;xmalloc;[notcold] 2097152",
            "main;serve;xmalloc;[notcold] 64000000"])
        objects = self.callsite("export", "--format=folded", "--value=objects", "-o-", "shop")
        self.assertIn("[cold] 3072\n", objects)

    def test_odd_names_stay_one_frame(self):
        Path("p").write_text(odd_profile())
        lines = self.callsite("export", "--format=folded", "-o-", "p").splitlines()
        self.assertEqual([line.count(";") for line in lines], [1] * len(ODD_NAMES))


class Failures(Sandbox):
    def test_nothing_is_lost(self):
        Path("out").write_text("old")
        Path("cut").write_text(SHOP[:300])
        for command in (["export", "--format=pprof"], ["export", "--format=folded"], ["report"]):
            self.assertIn("cut:", self.callsite(*command, "-o", "out", "cut", status=1))
            self.assertIn("no/out", self.callsite(*command, "-o", "no/out", "shop", status=1))
            self.assertIn("space", self.callsite(*command, "-o", "/dev/full", "shop", status=1))
            self.assertIn("replace", self.callsite(*command, "-o", "./shop", "shop", status=1))
            self.callsite(*command, "shop", status=2)
        self.assertEqual((Path("out").read_text(), Path("shop").read_text()), ("old", SHOP))
        self.callsite("export", "--format=svg", "-o", "out", "shop", status=2)
        self.callsite("export", "-o", "out", "shop", status=2)


class Pprof(Sandbox):
    def test_it_is_compressed_and_has_names(self):
        self.callsite("export", "--format=pprof", "-o", "out", "shop")
        self.assertIn(b"shop::archive(int)", gzip.decompress(Path("out").read_bytes()))


@unittest.skipUnless(shutil.which("go"), "go is not installed")
class PprofInGo(Sandbox):
    def pprof(self, *options):
        done = subprocess.run(["go", "tool", "pprof", *options, "-unit=byte", "out"],
                              capture_output=True, text=True, check=True)
        self.assertNotRegex(done.stderr, "(?i)symboliz|error")
        return done.stdout

    def test_values_lines_and_tags(self):
        self.callsite("export", "--format=pprof", "-o", "out", "shop")
        top = self.pprof("-top", "-lines")
        self.assertIn("of 69242880B total", top)
        self.assertRegex(top, r"3145728B +4.54% +shop::archive\(int\) src/shop.cc:13")
        self.assertRegex(top, r"69242880B +100% +100% .* xmalloc lib/memory.c:7")
        cold = self.pprof("-top", "-sample_index=inuse_space", "-tagfocus=hint=^cold")
        self.assertIn("for 3145728B, 75.00% of 4194304B total", cold)

    def test_many_blocks(self):
        sizes = random.Random(1).sample(range(1, 1 << 30), 8000)
        Path("p").write_text(profile(*(context("cold", size, f"f{size}+1") for size in sizes)))
        self.callsite("export", "--format=pprof", "-o", "out", "p")
        self.assertIn(f"of {sum(sizes)}B total", self.pprof("-top"))
