"""The work folder: a chroot, callsite's own packages, and a folder for each build."""

import argparse
import fcntl
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from bench.debian import require_packages
from bench.process import BenchError, run
from testsuite.packages.manual import SOURCE

SUITE = "bookworm"
# Only the latest point release, whose versions stay put while a job runs on several days.
MMDEBSTRAP = ("mmdebstrap", "--mode=unshare", "--dpkgopt=force-unsafe-io",
              "--skip=cleanup/apt/lists",
              '--setup-hook=sed -i "/-updates /d; /-security /d" "$1/etc/apt/sources.list"')
PRODUCT = ("debian", "integration", "plugin", "profile", "runtime", "tool")
SECONDS, MEBIBYTES = "7200", "12288"  # For one command.


class Stopped(BenchError):
    """The job was asked to end, so what was running has no result."""


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run_job(job: Callable[[], Sequence[bool]]) -> NoReturn:
    """The job gives a verdict on each thing that it has checked."""
    try:
        verdicts = job()
    except BenchError as error:
        sys.exit(str(error))
    print(f"{verdicts.count(True)} passed, {verdicts.count(False)} failed")
    sys.exit(not (verdicts and all(verdicts)))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--work", type=Path, required=True, help="the work folder")
    parser.add_argument("--tarball", type=Path, required=True, help="the result of `make dist`")
    parser.add_argument("--cap", required=True, help="the program that limits time and memory")


class Workspace:
    def __init__(self, arguments: argparse.Namespace) -> None:
        require_packages(["sbuild", "mmdebstrap", "uidmap", "iproute2", "dpkg-dev"])
        os.umask(0o022)
        self.folder: Path = arguments.work.resolve()
        self.tarball: Path = arguments.tarball.resolve()
        self.cap: str = arguments.cap
        self.running: set[subprocess.Popen[bytes]] = set()
        self.stopping = False
        self.lock = threading.RLock()
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.folder.stat().st_uid != os.geteuid():
            raise BenchError(f"{self.folder} belongs to another user")
        self.claim = (self.folder / "lock").open("w")
        try:
            fcntl.flock(self.claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BenchError(f"another job is using {self.folder}") from None
        self.scratch = self.folder / "tmp"
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(exist_ok=True)
        self.scratch.chmod(0o1777)
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.stop)

    @cached_property
    def product(self) -> str:
        """A digest of the sources that decide what a rebuild gives."""
        digest = hashlib.sha256()
        for path in sorted(path for name in PRODUCT for path in (SOURCE / name).rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
        return digest.hexdigest()[:8]

    @property
    def own_packages(self) -> Path:
        return self.folder / f"with-{self.product}" / "callsite-debs"

    @cached_property
    def chroot(self) -> Path:
        """Nearly every package needs debhelper, and none an index of the manual pages."""
        tarball = self.folder / f"{SUITE}.tar"
        if not tarball.exists():
            progress(f"making a chroot of Debian {SUITE}")
            partial = self.scratch / tarball.name
            run([*MMDEBSTRAP, "--variant=buildd", "--include=debhelper,fakeroot",
                 '--customize-hook=rm "$1/var/lib/man-db/auto-update"', SUITE, partial],
                env={"TMPDIR": str(self.scratch)})
            partial.rename(tarball)
        return tarball

    def execute(self, command: Sequence[str | Path], log: Path, **environment: str) -> int:
        """Runs a long command in the log's folder, with nothing from the user's environment."""
        environment |= {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C.UTF-8",
                        "TMPDIR": str(self.scratch)}
        with self.lock, log.open("wb") as stream:
            if self.stopping:
                raise Stopped("stopped")
            process = subprocess.Popen([self.cap, SECONDS, MEBIBYTES, *command], cwd=log.parent,
                                       env=environment, stdin=subprocess.DEVNULL, stdout=stream,
                                       stderr=stream, start_new_session=True)
            self.running.add(process)
        status = process.wait()
        with self.lock:
            self.running.remove(process)
            if self.stopping:
                raise Stopped("stopped")
        return status

    def stop(self, *_: object) -> None:
        with self.lock:
            self.stopping = True
            for process in self.running:
                process.terminate()
