"""The callsite that a change is compared with: an installed one, or a revision to build."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path

from bench.cache import cached, empty_folder
from bench.process import BenchError, progress, run
from bench.toolchain import Installation
from bench.workspace import Workspace


def build_revision(workspace: Workspace, repository: Path, commit: str, configure_flags: list[str],
                   jobs: int, destination: Path) -> None:
    """One checkout serves all revisions, so that make compiles only what differs from the last."""
    progress(f"building callsite {commit[:7]}")
    checkout = workspace.root / "base"

    def check_out() -> None:
        run(["git", "fetch", "--quiet", "--depth=1", repository, commit], cwd=checkout)
        run(["git", "checkout", "--quiet", "--force", "--detach", commit], cwd=checkout)

    def start_afresh() -> None:
        empty_folder(checkout)
        (checkout / "build").mkdir()
        run(["git", "init", "--quiet"], cwd=checkout)
        check_out()
        run(["autoreconf", "--install"], cwd=checkout)
        run(["../configure", *configure_flags], cwd=checkout / "build")

    # make does not compile an object again when only its flags have changed.
    files = run(["git", "ls-tree", "-r", commit], cwd=repository).stdout
    rules = re.findall(r"(?m)^.*\.(?:ac|am|m4|mk)$", files)
    cached(checkout, (rules, configure_flags, workspace.compiler.version), start_afresh)
    check_out()
    run(["make", f"-j{jobs}", "install", f"DESTDIR={destination}"], cwd=checkout / "build",
        env={"MAKEFLAGS": ""})


def base_installation(base: str, workspace: Workspace, build_folder: Path, repository: Path,
                      jobs: int) -> Installation:
    """A revision is configured as `build_folder` was."""
    if (command := Path(base, "bin/callsite")).is_file():
        return Installation(command.resolve(), workspace.compiler)
    try:
        commit = run(["git", "rev-parse", "--verify", "--end-of-options", f"{base}^{{commit}}"],
                     cwd=repository).stdout.strip()
    except BenchError as error:
        raise BenchError(f"{base} is neither a prefix that holds bin/callsite nor a revision of "
                         f"{repository}") from error
    flags = shlex.split(run([build_folder / "config.status", "--config"]).stdout)
    stage = workspace.store.folder(
        (commit, flags, workspace.compiler.version),
        lambda folder: build_revision(workspace, repository, commit, flags, jobs, folder))
    (command,) = (path for path in stage.rglob("callsite")
                  if path.is_file() and os.access(path, os.X_OK))
    return Installation(command, workspace.compiler)
