"""Training code with the runtime linked, preloaded, moved and absent."""

import os
import shutil

from trainer import HERE, LIBDIR, TrainingTest, output_of

RUNTIME = LIBDIR / "libcallsite.so.1"
SHAPE = (500, 500, 50, 1, "destroy")


def interface_of(library):
    """What a library asks of the loader and gives to others."""
    needed = [line for line in output_of("readelf", "-d", library).splitlines() if "NEEDED" in line]
    symbols = [line.split()[-2:] for line in output_of("nm", "-D", library).splitlines()]
    return (needed, [symbol for symbol in symbols if symbol[0] != "w"],
            " TLS " in output_of("readelf", "-l", library))


class Linking(TrainingTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.program = cls.build("phases.c", runtime=False)
        cls.library = cls.build("loaded.c", "-shared", "-fPIC", "-Wl,--no-undefined",
                                name="trained.so", runtime=False)

    def plain_library(self, size, frame):
        return self.build("loaded.c", "-shared", "-fPIC", f"-DSIZE={size}", f"-DFRAME={frame}",
                          name=f"plain{size}.so", generate=False, runtime=False)

    def test_runs_without_the_runtime(self):
        static = self.build("phases.c", "-static", name="static", runtime=False)
        outputs = {self.finish(self.start(program, *SHAPE)) for program in (self.program, static)}
        self.assertEqual(self.profiles(), [])
        profile = self.train(self.program, *SHAPE, LD_PRELOAD=RUNTIME)
        self.assertEqual(outputs, {self.output})
        self.assertEqual(profile.total(64, "count"), 500)

    def test_library_gains_nothing(self):
        self.assertEqual(interface_of(self.library), interface_of(self.plain_library(48, 8)))

    def test_recorder_exports_one_name(self):
        defined = output_of("nm", "-D", "--defined-only", LIBDIR / "callsite/recorder.so")
        self.assertEqual(defined.split()[2::3], ["callsite_recorder_start_2"])

    def test_moved_prefix(self):
        moved = self.scratch / "moved"
        (moved / "callsite").mkdir(parents=True)
        preload = shutil.copy(RUNTIME, moved)
        self.finish(self.start(self.program, *SHAPE, LD_PRELOAD=preload), 0,
                    r"\Acallsite: no profile will be written: .*moved/callsite/recorder.so.*\n\Z")
        shutil.copy(LIBDIR / "callsite/recorder.so", moved / "callsite")
        self.assertTrue(self.train(self.program, *SHAPE, LD_PRELOAD=preload).contexts)

    def test_under_an_audit_library(self):
        audit = self.build("audit.c", "-shared", "-fPIC", name="audit.so", generate=False,
                           runtime=False)
        profile = self.train(self.program, *SHAPE, LD_PRELOAD=RUNTIME, LD_AUDIT=audit)
        self.assertEqual(profile.total(64, "count"), 500)

    def test_libraries_come_and_go(self):
        loader = self.build("loader.c", generate=False)
        others = self.plain_library(48, 8), self.plain_library(56, 100)
        self.finish(self.start(loader, *others))
        self.assertEqual(self.profiles(), [])

        relative = os.path.relpath(self.library, self.folder)
        profile = self.train(loader, relative, *others, relative)
        for size, name, count in ((40, "trained.so", 2), (48, "plain48.so", 1),
                                  (56, "plain56.so", 1)):
            (context,) = [each for each in profile.of_size(size) if "ld-" not in each.frames[0][0]]
            self.assertEqual([module for module, _ in context.frames[:3]],
                             [name, "loader", "libc.so.6"])
            self.assertEqual((context.count, context.accesses), (count, 2 if size == 40 else 0))
        self.assertTrue(all(path.is_absolute() and path.exists() for path in profile.modules))

    def test_beside_other_constructors_under_lto(self):
        for flag in ("-fprofile-generate", "--coverage", "-fsanitize=undefined"):
            with self.subTest(flag):
                program = self.build("phases.c", flag, "-flto", HERE / "loaded.c",
                                     name=flag.lstrip("-"))
                self.assertEqual(self.train(program, *SHAPE).total(64, "count"), 500)
        program = self.build("containers.cc", "-fprofile-generate", "-flto", "-xc",
                             HERE / "loaded.c")
        self.assertEqual(self.train(program).total(77, "count"), 100)
        self.assertTrue(list(self.scratch.glob("*containers.gcda")))

    def test_cxx(self):
        profile = self.train(self.build("containers.cc"))
        self.assertEqual((self.output, profile.total(77, "count")), ("50\n", 100))
        self.assertIn("containers", [module for module, _ in profile.of_size(77)[0].frames])
