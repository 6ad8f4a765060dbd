"""The cap on time and memory that the other tests run under."""

import os
import signal
import subprocess
import sys
import unittest
from pathlib import Path

ENDED = 124

# Each process prints its number, takes MEBIBYTES and waits. All but the first are orphans in
# sessions of their own, forked by a thread. usage: HOLDERS PROCESSES MEBIBYTES SECONDS
HOLDERS = """
import os, sys, threading, time
processes, mebibytes, seconds = map(int, sys.argv[1:])

def hold():
    os.write(1, b"%d\\n" % os.getpid())
    held = b"x" * (mebibytes << 20)
    time.sleep(seconds)
    os._exit(0)

def leave_an_orphan():
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            hold()
        os._exit(0)
    os.wait()

for _ in range(processes - 1):
    thread = threading.Thread(target=leave_an_orphan)
    thread.start()
    thread.join()
hold()
"""


def holders(processes, mebibytes, seconds):
    return sys.executable, "-c", HOLDERS, str(processes), str(mebibytes), str(seconds)


class Cap(unittest.TestCase):
    def start(self, *command, seconds=60, mebibytes=200):
        process = subprocess.Popen(
            [os.environ["CAP"], str(seconds), str(mebibytes), *command], text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status, given=""):
        output, errors = process.communicate(given, timeout=50)
        self.assertEqual(process.returncode, status, errors)
        return output, errors

    def assert_gone(self, numbers, count):
        self.assertEqual(len(numbers.split()), count)
        self.assertEqual([each for each in numbers.split() if Path("/proc", each).exists()], [])

    def test_status_and_streams(self):
        process = self.start("sh", "-c", 'cat; echo "$1" >&2; exit 7', "sh", "two words")
        self.assertEqual(self.finish(process, 7, "input"), ("input", "two words\n"))

    def test_the_command_sees_no_limit_and_no_blocked_signal(self):
        for command in (["cat", "/proc/self/limits"], ["grep", "^Sig[BI]", "/proc/self/status"]):
            self.assertEqual(self.finish(self.start(*command), 0)[0],
                             subprocess.check_output(command, text=True))

    def test_death_by_a_signal(self):
        for number in (signal.SIGTERM, signal.SIGKILL, signal.SIGUSR1):
            self.finish(self.start("sh", "-c", f"kill -{number:d} $$"), -number)

    def test_a_signal_is_passed_on(self):
        process = self.start("sh", "-c", "trap 'exit 9' TERM; echo; while :; do sleep 0.05; done")
        process.stdout.readline()
        process.terminate()
        self.finish(process, 9)

    def test_the_command_dies_with_the_cap(self):
        process = self.start(*holders(1, 0, 100))
        process.stdout.readline()
        process.kill()
        self.finish(process, -signal.SIGKILL)

    def test_memory_under_the_cap(self):
        self.assertEqual(self.finish(self.start(*holders(1, 80, 1)), 0)[1], "")

    def test_memory_adds_up_over_the_tree_and_only_the_tree_is_ended(self):
        bystander = self.start("cat")
        numbers, errors = self.finish(self.start("sh", "-c", '"$@"; :', "sh", *holders(3, 80, 40)),
                                      ENDED)
        self.assertIn("held more than 200 MiB", errors)
        self.assert_gone(numbers, 3)
        self.assertEqual(self.finish(bystander, 0, "alive")[0], "alive")

    def test_time(self):
        process = self.start("sh", "-c", "trap '' TERM; sleep 100 & echo $$ $!; wait", seconds=1)
        numbers, errors = self.finish(process, ENDED)
        self.assertIn("more than 1 seconds", errors)
        self.assert_gone(numbers, 2)

    def test_nothing_outlives_the_command(self):
        self.assert_gone(self.finish(self.start("sh", "-c", "sleep 100 & echo $!"), 0)[0], 1)

    def test_bad_usage(self):
        self.assertIn("No such file", self.finish(self.start("no-such-command"), 127)[1])
        self.assertIn("usage", self.finish(self.start(), 125)[1])
        self.assertIn("'4G'", self.finish(self.start("true", mebibytes="4G"), 125)[1])
