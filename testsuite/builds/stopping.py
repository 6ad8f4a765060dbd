"""`callsite pgo` and `callsite build` take their commands' processes with them when they stop."""

import os
import pty
import resource
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

STOPS = signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM
# A grandchild, and an orphan in a session of its own. Each adds its number to `pids`.
SLEEPER = "sh -c 'echo $$ >>pids; exec sleep 100'"
TREE = f"setsid -f {SLEEPER}; ({SLEEPER}; true); touch went-on"
COMPILE = f"{os.environ.get('TEST_CC', 'gcc')} app.c -o app"


def start_afresh():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for number in STOPS:
        signal.signal(number, signal.SIG_DFL)


class Stopping(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(scratch.name)
        os.mkdir("tmp")
        self.env = os.environ | {"TMPDIR": f"{scratch.name}/tmp",
                                 "XDG_CACHE_HOME": f"{scratch.name}/cache"}
        Path("app.c").write_text("#include <stdlib.h>\nint main(void) { return !malloc(9); }\n")

    def start(self, *command, terminal=None):
        """Returns once two processes have written to `pids`."""
        def prepare():
            start_afresh()
            if terminal:
                os.dup2(os.open(terminal, os.O_RDWR), 0)

        Path("pids").write_text("")
        tool = subprocess.Popen(command, env=self.env, preexec_fn=prepare, start_new_session=True)
        self.addCleanup(tool.kill)
        while len(Path("pids").read_text().split()) < 2:
            self.assertIsNone(tool.poll())
            time.sleep(0.01)
        return tool

    def expect_end(self, tool, status):
        found = tool.wait(30)
        left = [int(pid) for pid in Path("pids").read_text().split() if Path("/proc", pid).exists()]
        for pid in left:
            os.kill(pid, signal.SIGKILL)
        self.assertEqual((found, left, os.listdir("tmp")), (status, [], []))
        self.assertFalse(Path("went-on").exists())

    def stop(self, number, *arguments):
        tool = self.start("callsite", *arguments)
        tool.send_signal(number)
        self.expect_end(tool, -number)

    def open_terminal(self):
        keyboard, device = pty.openpty()
        self.addCleanup(os.close, device)
        keys = os.fdopen(keyboard, "wb", 0)
        self.addCleanup(keys.close)
        return keys, os.ttyname(device)

    def test_each_signal(self):
        for number in STOPS:
            with self.subTest(number.name):
                self.stop(number, "build", "sh", "-c", TREE)
                self.stop(number, "pgo", "--build", TREE, "--train", "true")

    def test_each_command_of_a_cycle(self):
        # `train` is run to train, four times after the builds, and then to measure.
        for name, call in ("clean", 1), ("build", 2), ("train", 1), ("train", 5), ("train", 7):
            with self.subTest(command=name, call=call):
                Path("calls").write_text("")
                commands = {"clean": "true", "build": COMPILE, "train": "./app"}
                commands[name] += f"; echo >>calls; [ $(wc -l <calls) != {call} ] || ({TREE})"
                self.stop(signal.SIGTERM, "pgo", "--runs=2",
                          *(f"--{option}={text}" for option, text in commands.items()))

    def test_a_server(self):
        self.stop(signal.SIGTERM, "pgo", "--build=true", "--train=true", "--server", TREE)

    def test_a_build_that_will_not_stop(self):
        self.stop(signal.SIGINT, "pgo", "--train=true",
                  "--build=callsite build sh -c " + shlex.quote(f"trap '' INT TERM; {TREE}"))

    def test_a_command_cleans_up(self):
        tool = self.start("callsite", "build", "sh", "-c",
                          f"trap 'sleep 0.1 && exit 7' TERM; {TREE}")
        tool.terminate()
        self.expect_end(tool, 7)

    def test_nohup(self):
        tool = self.start("env", "--ignore-signal=HUP", "callsite", "pgo", "--build", TREE,
                          "--train", "true")
        tool.send_signal(signal.SIGHUP)
        tool.terminate()
        self.expect_end(tool, -signal.SIGTERM)

    def test_a_child_from_before_exec_is_spared(self):
        tool = self.start("sh", "-c", 'sleep 100 & echo $! >reader; exec "$@"', "sh",
                          "callsite", "build", "sh", "-c", TREE)
        tool.terminate()
        self.expect_end(tool, -signal.SIGTERM)
        reader = int(Path("reader").read_text())
        self.assertNotRegex(Path(f"/proc/{reader}/stat").read_text(), r"\) Z ")
        os.kill(reader, signal.SIGKILL)

    def test_terminal_input_and_interrupt(self):
        command = f'read line </dev/tty && [ "$line" = typed ] || exit; {TREE}'
        for arguments in ("build", "sh", "-c", command), ("pgo", "--train=:", "--build", command):
            with self.subTest(arguments[0]):
                keys, terminal = self.open_terminal()
                keys.write(b"typed\n")
                tool = self.start("callsite", *arguments, terminal=terminal)
                keys.write(b"\x03")
                self.expect_end(tool, -signal.SIGINT)

    def test_terminal_hangs_up(self):
        keys, terminal = self.open_terminal()
        tool = self.start("callsite", "build", "sh", "-c", TREE, terminal=terminal)
        keys.close()
        self.expect_end(tool, -signal.SIGHUP)
