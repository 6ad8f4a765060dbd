"""What callsite pgo runs, measures and recommends. The program's gain is in memory, and exact."""
import json
import os
import shutil
import subprocess
import sys
import unittest
from ctypes.util import find_library
from pathlib import Path
from unittest import mock

from sandbox import HERE, Sandbox

STEPS = ["plain", "allocator", "runtime", "plugin", "profile"]
HAS_RIVAL = any(map(find_library, ("jemalloc", "mimalloc", "tcmalloc_minimal", "snmallocshim")))
MEASURED = [step for step in STEPS if step != "allocator" or HAS_RIVAL]
MIB = 2**20
# What runs is a copy of what was linked, as after `make install`.
BUILD = r"""set -e
cc=${TEST_CC:-gcc}
case $($cc -v -S -D_GNU_SOURCE witness.c 2>&1) in
*callsite-generate*) build=training ;;
*callsite-use*) build=profile ;;
*callsite.so*) build=plugin ;;
*) build=plain ;;
esac
$cc -D_GNU_SOURCE -DBUILD=\"$build\" -DLIBRARY -fPIC -shared witness.c -o libhalf.so
$cc -D_GNU_SOURCE -DBUILD=\"$build\" witness.c -L. -lhalf -Wl,-rpath,'$ORIGIN' -o witness
install -D -t 'in place' witness libhalf.so
cp witness 'in place/other'
"""
CLIENT = """import os, socket, sys, time
ballast = b"x" * int(sys.argv[2])
print("client", "LD_PRELOAD" in os.environ, file=open("clients", "a"))
while len(sys.argv) > 3 and not os.path.exists("socket"):
    time.sleep(0.01)
with socket.socket(socket.AF_UNIX) as server:
    while server.connect_ex("socket"):
        assert len(sys.argv) > 3, "the server was not ready"
    server.send(sys.argv[1].encode())
    server.recv(1)
"""
# Processes are looked at now and then, so the child stays long enough to be seen on a busy machine.
CARELESS_PARENT = """import signal, subprocess
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
subprocess.run(["sh", "-c", "'in place/witness' train; sleep 0.3"])
"""
MARK = """import contextlib, os, sys
for path in sys.argv[1:]:
    with contextlib.suppress(OSError):
        os.chown(path, 1, -1)
    with contextlib.suppress(OSError):
        os.setxattr(path, "user.mark", b"kept")
    os.chmod(path, 0o2750)
"""
PROGRAM = "'in place/witness'"


def rights(path):
    status = os.stat(path)
    return status.st_uid, status.st_mode, {n: os.getxattr(path, n) for n in os.listxattr(path)}


def client(*arguments):
    return f"{sys.executable} -S client.py {' '.join(arguments)}"


class Steps(Sandbox):
    def setUp(self):
        super().setUp()
        shutil.copy(HERE / "witness.c", ".")
        Path("build").write_text(BUILD)
        Path("client.py").write_text(CLIENT)
        settings = mock.patch.dict(os.environ, TMPDIR=os.getcwd(), XDG_CACHE_HOME=os.getcwd())
        settings.start()
        self.addCleanup(settings.stop)

    def cycle(self, gains_from, *options, status=0):
        os.environ["GAINS_FROM"] = gains_from
        Path("runs").write_text("")
        printed = self.callsite("pgo", "--json", "--goal=memory", "--runs=3", "--build=sh build",
                                *options, status=status)
        return printed if status else json.loads(printed)

    def runs(self):
        return [line.split() for line in Path("runs").read_text().splitlines()]

    def test_the_step_that_gains_is_recommended_and_its_commands_ship_it(self):
        for step in STEPS:
            with self.subTest(step):
                if step not in MEASURED:
                    self.skipTest("no other allocator is installed")
                verdict = self.cycle(step, f"--train=true && {PROGRAM} train")
                self.assertEqual(verdict["recommended"], step)
                self.assertEqual([name for name in MEASURED[1:] if verdict["steps"][name]["wins"]],
                                 [step] if step != "plain" else [])
                subprocess.run(f"{verdict['build']} && {verdict['run']}", shell=True, check=True,
                               capture_output=True)
                self.assertEqual(self.runs()[-1][1], step)

    def test_whole_builds_take_turns_on_the_benchmark(self):
        self.cycle("plain", f"--train={PROGRAM} train", "--bench='in place/other' bench")
        runs = self.runs()
        self.assertEqual([run[2] for run in runs if run[0] == "train"], ["training"])
        self.assertEqual([run for run in runs if run[2] != run[3]], [])
        size = len(MEASURED)
        rounds = [tuple(run[1] for run in runs[-size * last:][:size]) for last in (1, 2, 3)]
        self.assertEqual([sorted(each) for each in rounds], [sorted(MEASURED)] * 3)
        self.assertEqual(len(set(rounds)), 3)
        self.assertIn("runs 1\n", Path("callsite.profile").read_text())
        subprocess.run(["in place/other", "after"], check=True, capture_output=True)
        self.assertEqual(self.runs()[-1], ["after", "profile", "profile", "profile"])

    def test_the_program_keeps_its_rights(self):
        Path("mark.py").write_text(MARK)
        Path("build").write_text(f"{BUILD}{sys.executable} -S mark.py {PROGRAM} 'in place/other'")
        self.cycle("plain", f"--train={PROGRAM} train")
        self.assertEqual(rights("in place/witness"), rights("in place/other"))

    def test_a_benchmark_that_makes_the_program_anew(self):
        for step, command in (("plugin", f"cp -p witness 'in place' && {PROGRAM} copied"),
                              ("runtime", "cp witness $$ && ./$$ removed && rm $$")):
            with self.subTest(command):
                verdict = self.cycle(step, f"--train={PROGRAM} train", "--bench", command)
                self.assertEqual(verdict["recommended"], step)
                self.assertIn("could not take turns", " ".join(verdict["notes"]))

    def test_a_server_is_measured_without_its_client(self):
        verdict = self.cycle("runtime", f"--server={PROGRAM} served socket",
                             "--train", client("q", "0"), "--bench", client("r", str(24 * MIB)))
        self.assertEqual(verdict["recommended"], "runtime")
        self.assertLess(verdict["steps"]["runtime"]["peak"], 12 * MIB)
        self.assertRegex(verdict["run"], f"^LD_PRELOAD=.* {PROGRAM} served socket$")
        self.assertNotIn("True", Path("clients").read_text())
        self.assertNotIn("SIGCHLD", " ".join(verdict["notes"]))

    def test_a_server_that_the_command_leaves_behind_is_measured_and_ended(self):
        verdict = self.cycle("plugin", "--train",
                             f"{PROGRAM} served socket & echo $! >>ids; {client('r', '0', 'wait')}")
        self.assertEqual(verdict["recommended"], "plugin")
        self.assertEqual([n for n in Path("ids").read_text().split() if Path("/proc", n).exists()],
                         [])

    def test_children_that_cannot_be_counted_draw_a_note(self):
        Path("parent.py").write_text(CARELESS_PARENT)
        verdict = self.cycle("plain", "--runs=2", f"--train={sys.executable} -S parent.py")
        self.assertIn("ignores SIGCHLD", " ".join(verdict["notes"]))

    def test_a_server_that_fails(self):
        self.assertIn("the training run failed: exit status 7 of the server",
                      self.cycle("plain", "--server=exit 7", "--train=touch ran", status=1))
        self.assertFalse(Path("ran").exists())
        self.assertRegex(self.cycle("plain", f"--server=ulimit -c 0; exec {PROGRAM} served socket",
                                    "--train", client("!", "0"), status=1), "Aborted of the server")

    def test_an_allocator_that_fails_is_left_out(self):
        verdict = self.cycle("allocator", "--train",
                             f"{PROGRAM} train && ! tail -n 1 runs | grep -q allocator")
        self.assertEqual((verdict["recommended"], verdict["steps"]["allocator"]), ("runtime", None))

    def test_a_failed_run_leaves_the_final_build(self):
        self.assertIn("in the run for 'runtime'", self.cycle(
            "plain", "--train", f"{PROGRAM} train && ! grep -q runtime runs", status=1))
        subprocess.run(["in place/witness", "after"], check=True, capture_output=True)
        self.assertEqual(self.runs()[-1][1], "profile")


if __name__ == "__main__":
    unittest.main()
