"""Debian's archive: which sources are rebuilt, and their files."""

import re
import shutil
import tarfile
import tempfile
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.debian import apt_with_state
from bench.process import BenchError, run
from testsuite.packages.workspace import Workspace

PRIORITIES = ("required", "important", "standard")
LARGE = ("git", "openssl", "protobuf", "redis", "sqlite3")
LEFT_OUT = re.compile(r"glibc|gcc-\d+")
LIBRARIES = 10


@dataclass(frozen=True)
class BinaryPackage:
    name: str
    source: str
    priority: str
    section: str
    needs: frozenset[str]


def parse(paragraph: str) -> BinaryPackage:
    fields = dict(re.findall(r"(?m)^(\S+): (.*)$", paragraph))
    source = fields.get("Source", fields["Package"]).split()[0]
    needs = f"{fields.get('Depends', '')}, {fields.get('Pre-Depends', '')}"
    return BinaryPackage(fields["Package"], source, fields.get("Priority", ""),
                         fields.get("Section", ""),
                         frozenset(re.findall(r"(?:^|[,|] )([^ ,:]+)", needs)))


def choose(packages: Sequence[BinaryPackage]) -> list[str]:
    """The sources behind the compiled packages of a standard system, some large ones, and the
    libraries that most of their packages need."""
    packages = [package for package in packages if not LEFT_OUT.fullmatch(package.source)]
    names = {package.source for package in packages
             if package.priority in PRIORITIES and "libc6" in package.needs}.union(LARGE)
    libraries = {package.name: package.source for package in packages
                 if package.section == "libs" and package.source not in names}
    users = Counter(source for package in packages if package.source in names
                    for source in sorted({libraries[name] for name in package.needs
                                          if name in libraries}))
    return sorted(names.union(source for source, _ in users.most_common(LIBRARIES)))


class Archive:
    """The archive as the chroot sees it. The system's own apt is left alone."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.lock = threading.Lock()
        state = Path(tempfile.mkdtemp(dir=work.scratch))
        self.options = apt_with_state(state)[1:]
        with tarfile.open(work.chroot) as chroot:
            member = chroot.extractfile("./etc/apt/sources.list")
            assert member
            lines = member.read().decode()
        (state / "sources/debian.list").write_text(lines + re.sub("(?m)^deb ", "deb-src ", lines))
        self.options.append("-oDir::State::status=/dev/null")
        run(["apt-get", *self.options, "update"])
        listing = run(["apt-cache", *self.options, "dumpavail"]).stdout
        self.packages = [parse(paragraph) for paragraph in listing.strip().split("\n\n")]

    def download(self, folder: Path, request: Sequence[str]) -> Path:
        """Aside first, so that a download that fails leaves nothing behind."""
        if not folder.exists():
            partial = Path(tempfile.mkdtemp(dir=self.work.scratch))
            try:
                with self.lock:
                    run(["apt-get", *self.options, *request], cwd=partial)
            except BenchError as error:
                if lacking := re.search(r"Failed to fetch \S*/(\S+) +404", str(error)):
                    raise BenchError(f"the mirror lacks {lacking[1]}") from error
                raise
            partial.chmod(0o755)
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(partial, folder)
        return folder

    def source(self, name: str) -> Path:
        """The .dsc file."""
        if not any(package.source == name for package in self.packages):
            raise BenchError(f"the archive has no source package named {name}")
        folder = self.download(self.work.folder / "archive" / name / "source",
                               ["source", "--download-only", "--only-source", name])
        return next(folder.glob("*.dsc"))

    def binaries(self, name: str) -> list[Path]:
        """The .deb files that Debian built from that source."""
        names = [package.name for package in self.packages if package.source == name]
        folder = self.download(self.work.folder / "archive" / name / "debs", ["download", *names])
        return sorted(folder.glob("*.deb"))
