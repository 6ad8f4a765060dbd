"""Making a file again only when what it depends on has changed."""

from __future__ import annotations

import hashlib
import shutil
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench.process import BenchError

_locks: dict[Path, threading.Lock] = {}


def digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise BenchError(f"{path}: {error.strerror}") from error


def key_of(dependencies: object) -> str:
    return hashlib.sha256(repr(dependencies).encode()).hexdigest()


def cached(target: Path, dependencies: object, make: Callable[[], object]) -> Path:
    """Call `make`, which writes `target`, unless it last finished with equal dependencies."""
    stamp, key = target.with_name(target.name + ".stamp"), key_of(dependencies)
    with _locks.setdefault(target, threading.Lock()):
        if not (target.exists() and stamp.exists() and stamp.read_text() == key):
            target.parent.mkdir(parents=True, exist_ok=True)
            stamp.unlink(missing_ok=True)
            make()
            stamp.write_text(key)
    return target


def empty_folder(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)


@dataclass(frozen=True)
class Store:
    """Folders named by a hash of what they depend on, so that two versions can lie side by side.

    The names are equally long, so no build of a program gets a longer argv[0] than another.
    """

    root: Path

    def folder(self, dependencies: object, fill: Callable[[Path], object]) -> Path:
        folder = self.root / key_of(dependencies)[:16]

        def make() -> None:
            empty_folder(folder)
            fill(folder)

        cached(folder, dependencies, make).touch()
        return folder

    def keep_latest(self, count: int) -> None:
        """Remove all but the folders that were asked for last."""
        folders = [path for path in self.root.glob("*") if path.is_dir()]
        for folder in sorted(folders, key=lambda path: -path.stat().st_mtime_ns)[count:]:
            folder.with_suffix(".stamp").unlink(missing_ok=True)
            shutil.rmtree(folder)
