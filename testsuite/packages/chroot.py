"""A new Debian system that lasts for one job."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from testsuite.packages.workspace import MMDEBSTRAP, SUITE, Workspace

IN_CHROOT = Path(__file__).with_name("in-chroot")


@dataclass
class Chroot:
    variant: str  # mmdebstrap's name for a set of packages.
    hooks: list[str] = field(default_factory=list)

    def copy_in(self, folder: str, *paths: Path) -> None:
        self.hooks.append(f'mkdir -p "$1"{folder}')
        if paths:
            self.hooks.append(shlex.join(["copy-in", *map(str, paths), folder]))

    def add_command(self, *command: str, online: bool = False) -> None:
        network = "online" if online else "offline"
        self.hooks.append(f'{shlex.quote(str(IN_CHROOT))} "$1" {network} {shlex.join(command)}')

    def run(self, work: Workspace, log: Path) -> bool:
        """Makes the system, and runs the commands until one fails."""
        log.parent.mkdir(parents=True, exist_ok=True)
        hooks = [f"--customize-hook={hook}" for hook in self.hooks]
        command = [*MMDEBSTRAP, f"--variant={self.variant}", *hooks, SUITE, "/dev/null"]
        return work.execute(command, log) == 0
