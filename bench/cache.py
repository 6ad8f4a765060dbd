"""Making a file again only when what it depends on has changed."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path

from bench.process import BenchError


def digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise BenchError(f"{path}: {error.strerror}") from error


def cached(target: Path, dependencies: object, make: Callable[[], object]) -> Path:
    """Call `make`, which writes `target`, unless it last finished with equal dependencies."""
    stamp = target.with_name(target.name + ".stamp")
    key = hashlib.sha256(repr(dependencies).encode()).hexdigest()
    if not (target.exists() and stamp.exists() and stamp.read_text() == key):
        target.parent.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(key)
    return target
