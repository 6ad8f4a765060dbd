"""Touching memory before anyone is timed.

A virtual machine hands free memory back to its host within seconds. The next touch of it can cost
forty times the usual, and is charged to whichever program happens to get those pages.
"""

from __future__ import annotations

import mmap
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from ctypes import addressof, c_char, memset
from pathlib import Path


def available_bytes() -> int:
    (kibibytes,) = re.findall(r"MemAvailable: +(\d+) kB", Path("/proc/meminfo").read_text())
    return int(kibibytes) * 1024


def fill(memory: mmap.mmap) -> None:
    """Through ctypes, which lets the other threads run meanwhile."""
    with suppress(OSError):  # The kernel may have no huge pages.
        memory.madvise(mmap.MADV_HUGEPAGE)
    memset(addressof(c_char.from_buffer(memory)), 1, len(memory))


def warm(size: int, threads: int) -> None:
    """Touch that many bytes and free them: the kernel hands out the latest freed pages first."""
    if share := size // threads:
        with ExitStack() as stack, ThreadPoolExecutor(threads) as pool:
            list(pool.map(fill, [stack.enter_context(mmap.mmap(-1, share, flags=mmap.MAP_PRIVATE))
                                 for _ in range(threads)]))
