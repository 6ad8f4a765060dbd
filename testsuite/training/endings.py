"""A signal that ends a training run leaves its profile, and the program sees no handler."""

import signal
import sys

from trainer import LIBDIR, TrainingTest

ENDING = [signal.Signals["SIG" + name] for name in
          "HUP INT QUIT USR1 USR2 PIPE ALRM TERM XCPU XFSZ VTALRM PROF IO PWR RTMIN".split()]
# Whoever runs the tests may ignore some signals.
FRESH = ("prlimit", "--core=0", "env", "--default-signal")


class Endings(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("endings.c")

    def die(self, program, scenario, number):
        self.new_folder()
        self.finish(self.start(*FRESH, program, scenario, int(number)), -number)
        return [profile.total(40, "count") for profile in self.profiles()]

    def test_each_ending_signal(self):
        for number in ENDING:
            with self.subTest(number):
                self.assertEqual(self.die(self.program, "by_default", number), [1])

    def test_each_way_to_the_default(self):
        for scenario in ("after_one_shot", "after_restoring", "from_a_thread", "while_suspended"):
            with self.subTest(scenario):
                self.assertEqual(self.die(self.program, scenario, signal.SIGINT), [1])

    def test_the_program_sees_what_its_plain_build_sees(self):
        plain = self.build("endings.c", name="plain", generate=False, runtime=False)
        expected = self.finish(self.start(*FRESH, "--ignore-signal=USR2", plain, "views"))
        self.assertNotIn("unknown", expected)
        for flags in (["-Wl,-z,lazy"], ["-Wl,-z,now,-z,relro"], ["-fno-pie", "-no-pie"]):
            with self.subTest(flags):
                program = self.build("endings.c", *flags, name="bound")
                self.train(*FRESH, "--ignore-signal=USR2", program, "views")
                self.assertEqual(self.output, expected)

    def test_a_host_that_was_not_rebuilt(self):
        library = self.build("loaded.c", "-shared", "-fPIC", name="trained.so", runtime=False)
        script = ("import signal\n"
                  "try:\n    signal.raise_signal(signal.SIGINT)\n"
                  "except KeyboardInterrupt:\n    print('interrupted', flush=True)\n    raise")
        process = self.start(*FRESH, f"LD_PRELOAD={LIBDIR}/libcallsite.so.1:{library}",
                             sys.executable, "-c", script)
        output = self.finish(process, -signal.SIGINT, "KeyboardInterrupt")
        self.assertEqual((output, len(self.profiles())), ("interrupted\n", 1))

    def test_only_sigterm_is_caught_under_a_wrapper(self):
        program = self.build("endings.c", "-DWRAP_SIGACTION", name="wrapper")
        self.assertEqual(self.die(program, "by_default", signal.SIGTERM), [1])
        self.assertEqual(self.die(program, "by_default", signal.SIGINT), [])
