"""The benchmark builds again what a change can affect, and nothing else."""

import os
import shutil
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from bench.base import base_installation  # noqa: E402
from bench.builds import Build, Builder  # noqa: E402
from bench.cache import cached  # noqa: E402
from bench.contenders import check_in_use, rebuilt  # noqa: E402
from bench.process import BenchError, run  # noqa: E402
from bench.program import Program  # noqa: E402
from bench.toolchain import Compiler, Installation  # noqa: E402
from bench.workspace import Workspace  # noqa: E402

COMPILER = Compiler(("gcc",), ("-O2", "-g"))
STAGED = Installation(Path(shutil.which("callsite")).resolve(), COMPILER)
PREFIX = Path(os.path.commonpath([STAGED.command, STAGED.libdir]))
PROGRAM = Program("grow", (1, 1), drivers=("grow.c",), arguments=("double",))
VARIANTS = ("plain", "plugin", "training", "profile")


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name).resolve()
        self.workspace = Workspace(self.scratch / "work", self.scratch, COMPILER)


class Cache(Case):
    def test_it_follows_dependencies_and_forgets_a_failed_attempt(self):
        target, made = self.scratch / "target", []

        def update(dependency):
            cached(target, dependency, lambda: made.append(dependency) or target.touch())

        for dependency in (1, 1, 2, 2):
            update(dependency)
        with self.assertRaises(ZeroDivisionError):
            cached(target, 3, lambda: 1 / 0)
        update(2)
        self.assertEqual(made, [1, 2, 2])

    def test_the_store_keeps_what_was_asked_for_last(self):
        store, made = self.workspace.store, []

        def ask(name):
            return store.folder(name, lambda _: made.append(name))

        for age, name in enumerate("abc"):
            os.utime(ask(name), (age, age))
        ask("a")
        store.keep_latest(2)
        for name in "abc":
            ask(name)
        self.assertEqual(made, list("abcb"))


class Builds(Case):
    def products(self, installation, program=PROGRAM):
        """Where each lies and when it was written."""
        builder = Builder(self.workspace, 2)
        builds = {variant: Build(program, variant, installation) for variant in VARIANTS}
        builder.make_all(builds.values())
        check_in_use(rebuilt("plugin", installation), builder.binary(builds["plugin"]))
        paths = {variant: builder.binary(build) for variant, build in builds.items()}
        self.assertEqual(len({len(str(path)) for path in paths.values()}), 1)
        paths["trained"] = builder.profile(builds["profile"])
        return {name: (path, path.stat().st_mtime_ns) for name, path in paths.items()}

    def made_again(self, part, section=".change", program=PROGRAM):
        """After the installation is moved, and one of its files gains a section."""
        before = self.products(STAGED)
        moved = shutil.copytree(PREFIX, self.scratch / "moved", symlinks=True)
        run(["objcopy", "--add-section", f"{section}={__file__}", moved / part.relative_to(PREFIX)])
        after = self.products(Installation(moved / STAGED.command.relative_to(PREFIX), COMPILER),
                              program)
        return {name for name in before if before[name] != after[name]}

    def test_a_new_runtime_needs_nothing(self):
        self.assertEqual(self.made_again(STAGED.runtime), set())

    def test_a_new_plugin_needs_all_that_it_compiled(self):
        self.assertEqual(self.made_again(STAGED.plugin) - {"trained"},
                         {"plugin", "training", "profile"})

    def test_a_plugin_with_other_debug_information_is_the_same(self):
        self.assertEqual(self.made_again(STAGED.plugin, ".debug_change"), set())

    def test_a_new_recorder_needs_training(self):
        self.assertEqual(self.made_again(STAGED.libdir / "callsite/recorder.so") - {"profile"},
                         {"trained"})

    def test_a_new_command_needs_training(self):
        self.assertEqual(self.made_again(STAGED.command) - {"profile"}, {"trained"})

    def test_a_goal_is_passed_only_to_a_command_that_knows_it(self):
        builder, log = Builder(self.workspace, 2), self.scratch / "log"
        for knows, help_text in ((False, "--output"), (True, "--goal")):
            command = self.scratch / f"callsite{help_text}"
            command.write_text(
                f'#!/bin/sh\n[ "$2" != --help ] || exec echo {help_text}\n'
                f'[ "$1" != merge ] || exec echo "$@" >{log}\nexec {STAGED.command} "$@"\n')
            command.chmod(0o755)
            installation = Installation(command, COMPILER)
            vars(installation)["training_digests"] = []  # A script has no code to digest.
            builder.profile(Build(PROGRAM, "profile", installation, "speed"))
            self.assertEqual("--goal=speed" in log.read_text(), knows)

    def test_new_flags_need_everything(self):
        self.assertLessEqual(set(VARIANTS), self.made_again(
            STAGED.runtime, program=replace(PROGRAM, flags=("-O1",))))


class GccPgo(Case):
    def test_both_sides_get_the_same_flags_and_only_ours_follows_callsite(self):
        moved = shutil.copytree(PREFIX, self.scratch / "moved", symlinks=True)
        other = Installation(moved / STAGED.command.relative_to(PREFIX), COMPILER)
        for part in (other.command, other.plugin):
            run(["objcopy", "--add-section", f".change={__file__}", part])
        program = replace(PROGRAM, flags=("-Werror=missing-profile",))
        builder, sources = Builder(self.workspace, 2), self.workspace.sources(program)
        gcc, both = (Build(program, variant, STAGED) for variant in ("gcc", "both"))
        self.assertEqual(builder.binary(gcc), builder.binary(replace(gcc, installation=other)))
        self.assertEqual(builder.counts(gcc), builder.counts(replace(gcc, installation=other)))
        self.assertNotEqual(builder.binary(both), builder.binary(replace(both, installation=other)))
        check_in_use(rebuilt("both", STAGED), builder.binary(both))

        def gcc_flags(build):
            ours = STAGED.ask("flags", "--use", builder.profile(both))
            return [word.replace(str(builder.counts(build)), "")
                    for word in builder.compile_command(build, sources) if word not in ours]

        self.assertEqual(gcc_flags(gcc), gcc_flags(both))
        self.assertLessEqual({"-flto", "-fprofile-use="}, set(gcc_flags(gcc)))


class Base(Case):
    def base(self, name):
        return base_installation(name, self.workspace, self.scratch / "build", self.scratch, 1)

    def test_a_prefix_is_used_as_it_is(self):
        self.assertEqual(self.base(str(STAGED.command.parents[1])).runtime, STAGED.runtime)

    def test_an_unknown_name_is_refused(self):
        with self.assertRaisesRegex(BenchError, "neither a prefix"):
            self.base("nonesuch")

    @unittest.skipUnless(shutil.which("git") and shutil.which("autoreconf"), "no git or autoconf")
    def test_a_revision_is_built_as_committed_and_configured(self):
        def commit(files):
            for name, text in files.items():
                (self.scratch / name).write_text(text)
            run(["git", "add", *files], cwd=self.scratch)
            run(["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit",
                 "-m", "test"], cwd=self.scratch)

        def source(word):
            return f'#include <stdio.h>\nint main(void) {{ printf("{word} %d %d", A, B); }}\n'

        rules = "bin_PROGRAMS = callsite\nAM_CPPFLAGS = -DA={}\n"
        run(["git", "init"], cwd=self.scratch)
        commit({"configure.ac": "AC_INIT([x], [1])\nAM_INIT_AUTOMAKE([foreign])\nAC_PROG_CC\n"
                                "AC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n",
                "Makefile.am": rules.format(1), "callsite.c": source("old")})
        commit({"callsite.c": source("new")})
        commit({"Makefile.am": rules.format(2)})
        (self.scratch / "callsite.c").write_text(source("uncommitted"))
        status = self.scratch / "build/config.status"
        status.parent.mkdir()
        status.write_text("#!/bin/sh\necho CPPFLAGS=-DB=7\n")
        status.chmod(0o755)
        self.assertEqual([run([self.base(name).command]).stdout
                          for name in ("HEAD~1", "HEAD~2", "HEAD", "HEAD~1")],
                         ["new 1 7", "old 1 7", "new 2 7", "new 1 7"])


if __name__ == "__main__":
    unittest.main()
