"""Keeps the man pages, docs/commands.md and the completions in step with the product."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from sandbox import HERE, Sandbox

SOURCE = HERE.parent.parent
INSTALLED = Path(os.environ["STAGE_DATADIR"])
MANUAL = Path(os.environ["STAGE_MANDIR"])
EVERYWHERE = {"--help", "--usage", "--version"}


def page(section):
    return (MANUAL / f"man{section}/callsite.{section}").read_text().replace("\\-", "-")


def tags(text):
    return "\n".join(re.findall(r"^\.TP\n\.\w+ (.*)", text, re.M))


def section(text, title):
    return text.split(f"\n.SH {title}\n")[1].split("\n.SH ")[0]


class Manual(Sandbox):
    def commands(self):
        names = re.findall(r"^  ([a-z]+)  ", self.callsite("--help"), re.M)
        self.assertIn("show", names)
        return names

    def options(self, command):
        lines = re.findall(r"^ {2,6}(?:-., )?(--[a-z-]+)", self.callsite(command, "--help"), re.M)
        return set(lines)

    def test_every_command_helps_alike(self):
        version = self.callsite("--version")
        for command in self.commands():
            self.assertEqual(self.callsite(command, "--version"), version)
            self.assertEqual(self.callsite("help", command), self.callsite(command, "--help"))
            self.assertIn(f"callsite {command}", self.callsite(command, "--absurd", status=2))
        self.assertIn("pgo", self.callsite(status=2))
        self.assertIn("'absurd'", self.callsite("absurd", status=2))

    def test_a_failed_write_is_a_failure(self):
        for arguments in (["--help"], ["show", "shop"], ["report", "-o-", "shop"], ["libs"]):
            with open("/dev/full", "w") as full:
                done = subprocess.run(["callsite", *arguments], stdout=full, stderr=subprocess.PIPE)
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"standard output", done.stderr)

    def test_commands_and_options(self):
        parts = section(page(1), "COMMANDS").split(".SS callsite ")[1:]
        self.assertEqual(
            {part.split()[0]: set(re.findall(r"--[a-z-]+", tags(part))) for part in parts},
            {command: self.options(command) - EVERYWHERE for command in self.commands()})
        table = re.findall(r"^\| `callsite (\w+)", (SOURCE / "docs/commands.md").read_text(), re.M)
        self.assertCountEqual([*table, "help"], self.commands())

    def test_plugin_arguments(self):
        done = subprocess.run(
            [os.environ.get("TEST_CC", "gcc"), f"-fplugin={os.environ['PLUGIN']}", "-S", "-xc",
             "-fplugin-arg-callsite-absurd", "/dev/null"], capture_output=True, text=True)
        listed = re.search(r"the arguments are (.*)", done.stderr)[1].split(", ")
        self.assertCountEqual(
            re.findall(r"^[a-z-]+", tags(section(page(1), "PLUGIN ARGUMENTS")), re.M),
            [argument.split("=")[0] for argument in listed])

    def test_interface_and_settings(self):
        header = Path(os.environ["STAGE_INCLUDEDIR"], "callsite.h").read_text()
        names = r"\b(?:callsite_\w*[a-z]|\w*malloc_\w*data|CALLSITE_\w\w+)\b"
        self.assertEqual(set(re.findall(names, page(3))),
                         {*re.findall(names, header), "CALLSITE_OPTIONS", "CALLSITE_PROFILE_DIR"})
        self.assertCountEqual(
            re.findall(r"^\w+", tags(section(page(3), "SETTINGS")), re.M),
            re.findall(r'\(key, "(\w+)"', (SOURCE / "runtime/os/settings.c").read_text()))

    def complete(self, *words):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
                  '_callsite "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
        return subprocess.check_output(
            ["bash", "-c", script, INSTALLED / "bash-completion/completions/callsite", "callsite",
             *words], text=True).split()

    def test_bash_completion(self):
        self.assertEqual(self.complete(""), self.commands())
        self.assertEqual(self.complete("help", "re"), ["report", "regions", "release", "record"])
        for command in self.commands():
            offered = {option.rstrip("=") for option in self.complete(command, "--")}
            self.assertEqual(offered, self.options(command))
        self.assertEqual(self.complete("export", "--format", "="), ["pprof", "folded"])
        self.assertEqual(self.complete("merge", "--goal", "="), ["speed", "memory", "balance"])
        self.assertEqual(self.complete("show", "--sort", "=", "o"), ["objects"])
        self.assertEqual(self.complete("pgo", "--goal", "="), ["speed", "memory", "balance"])
        self.assertIn(str(os.getpid()), self.complete("regions", ""))
        self.assertEqual(self.complete("record", ""), ["start", "stop"])
        self.assertIn(str(os.getpid()), self.complete("record", "stop", ""))
        self.assertIn("callsite", self.complete("build", "--", "callsi"))
        self.assertEqual(self.complete("build", "--", "make", "--"), [])
        self.assertEqual(self.complete("show", "sh"), [])

    @unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
    def test_zsh_completion(self):
        def complete(*words):
            script = ('file=$1; shift; words=("$@"); CURRENT=$#;'
                      '_arguments() { print -l -- "$@" }; _describe() { print -l -- "${(@P)2}" };'
                      'run() { . $file }; run')
            return subprocess.check_output(
                ["zsh", "-fc", script, "zsh", INSTALLED / "zsh/site-functions/_callsite",
                 "callsite", *words], text=True)
        self.assertEqual(re.findall(r"^(\w+):", complete(""), re.M), self.commands())
        self.assertIn("--format=:format:(pprof folded)\n", complete("export", ""))
        self.assertIn("--goal=:goal:(speed memory)\n", complete("pgo", ""))
