"""A test case that runs the installed command in an empty folder, on profiles written by hand."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote

HERE = Path(__file__).resolve().parent
SHOP = (HERE / "shop.profile").read_text()
BALANCED = (HERE.parent / "formats/samples/version-2.profile").read_text()

ODD_NAMES = [
    b"</script><script>document.title='ran'</script>",
    b"<!--<script>",
    b"<img src=x onerror=\"document.title='ran'\">",
    b"semi;colon 7\nnewline",
    b"\x1b[31mred",
    b"bad\xff\xc0\x80utf",
    "caf\u00e9\u202e".encode(),
]


def context(hint, live, *frames):
    idle = live if hint == "cold" else 0
    return f"{hint} count=1 bytes={live} live={live} idle={idle} {' '.join(frames)}\n"


def profile(*contexts):
    return "callsite-profile 1\n" + "".join(contexts) + "end\n"


def odd_profile():
    frames = [f"{quote(name, safe='')}+1>malloc" for name in ODD_NAMES]
    return profile(*(context("cold", 100, frame) for frame in frames))


class Sandbox(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, HERE)
        os.chdir(folder.name)
        Path("shop").write_text(SHOP)

    def callsite(self, *arguments, status=0):
        """Returns standard output, or standard error if a failure printed nothing else."""
        done = subprocess.run(["callsite", *arguments], capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout or done.stderr

    def shown(self, path):
        return json.loads(self.callsite("show", "--json", "--", path))
