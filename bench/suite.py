"""What a section is, and what it has to work with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from bench.builds import Build, Builder
from bench.contenders import PEERS, STEPS, Contender, check_in_use
from bench.measure import Round, Runner
from bench.process import progress
from bench.program import Program
from bench.ratios import Comparison, again
from bench.report import Report
from bench.toolchain import Installation
from bench.trial import Trial
from bench.workspace import Workspace

# For figures that repeat closely, such as memory: the fewest that give a usable margin.
FEW_ROUNDS = 3


@dataclass(frozen=True)
class Suite:
    workspace: Workspace
    installation: Installation  # The callsite under test.
    base: Callable[[], Installation]  # The one to compare it with, built on demand.
    builder: Builder
    runner: Runner
    report: Report
    programs: Sequence[Program]  # The chosen real programs.
    contenders: Sequence[Contender]
    rounds: int
    input: str

    @property
    def half_rounds(self) -> int:
        """For the slowest trials."""
        return (self.rounds + 1) // 2

    def only(self, *names: str) -> list[Contender]:
        """Those of the named contenders that were chosen, each with its page setting."""
        return [contender for contender in self.contenders if contender.name in names]

    def steps(self, *names: str) -> list[str]:
        """Those of callsite's steps, or of the named ones, that were chosen."""
        return [name for name in names or STEPS if self.only(name)]

    def build(self, program: Program, variant: str) -> Build:
        return Build(program, variant, self.installation)

    def builds(self, programs: Iterable[Program], names: Sequence[str] = PEERS + STEPS
               ) -> list[Build]:
        return [self.build(program, contender.variant)
                for program in programs for contender in self.only(*names)]

    def trial(self, program: Program, contender: Contender, kind: str = "") -> Trial:
        binary = self.builder.binary(self.build(program, contender.variant))
        check_in_use(contender, binary)
        arguments = self.workspace.arguments(program, kind or self.input)
        return Trial(contender.label, [str(binary), *arguments], contender.environment)

    def trials(self, program: Program, names: Sequence[str] = PEERS + STEPS) -> list[Trial]:
        return [self.trial(program, contender) for contender in self.only(*names)]

    def together(self, name: str, trials: Sequence[Trial], rounds: int = 0) -> Comparison:
        """For the CPU time of work on one core."""
        return self._compare(self.runner.together, name, trials, rounds)

    def interleaved(self, name: str, trials: Sequence[Trial], rounds: int = 0) -> Comparison:
        """For threads, elapsed time, and whatever depends on having the caches to itself."""
        return self._compare(self.runner.interleaved, name, trials, rounds)

    def _compare(self, method: Callable[[Sequence[Trial], int], list[Round]], name: str,
                 trials: Sequence[Trial], rounds: int) -> Comparison:
        """Add the control, measure, and keep the samples in the report under `name`."""
        progress(f"measuring {name}")
        twin = next((trial for trial in trials if trial.label == "runtime"), trials[0])
        trials = [*trials, replace(twin, label=again(twin.label))]
        self.report.samples[name] = taken = method(trials, rounds or self.rounds)
        return Comparison(taken, [trial.label for trial in trials], twin.label)


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    builds: Callable[[Suite], Iterable[Build]]
    measure: Callable[[Suite], None]
    packages: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # Contenders without which it is skipped.
    by_default: bool = True
