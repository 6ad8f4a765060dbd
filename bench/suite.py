"""What a section is, and what it has to work with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bench.builds import Build, Builder
from bench.contenders import LADDER, PEERS, Contender, check_in_use
from bench.measure import Runner, Samples, Trial
from bench.process import progress
from bench.program import Program
from bench.report import Report
from bench.workspace import Workspace

Values = dict[str, float]  # By contender.


@dataclass(frozen=True)
class Suite:
    workspace: Workspace
    builder: Builder
    runner: Runner
    report: Report
    programs: Sequence[Program]  # The chosen real programs.
    contenders: Sequence[Contender]
    rounds: int
    input: str
    statistic: Callable[[list[float]], float]

    @property
    def half_rounds(self) -> int:
        """For the slowest trials."""
        return (self.rounds + 1) // 2

    def only(self, *names: str) -> list[Contender]:
        """Those of the named contenders that were chosen."""
        return [contender for contender in self.contenders if contender.name in names]

    def builds(self, programs: Iterable[Program], names: Sequence[str] = PEERS + LADDER
               ) -> list[Build]:
        return [Build(program, contender.variant)
                for program in programs for contender in self.only(*names)]

    def trial(self, program: Program, contender: Contender, kind: str = "") -> Trial:
        binary = self.builder.binary(Build(program, contender.variant))
        check_in_use(contender, binary)
        arguments = self.workspace.arguments(program, kind or self.input)
        return Trial(contender.name, [str(binary), *arguments], contender.environment)

    def trials(self, program: Program, names: Sequence[str] = PEERS + LADDER) -> list[Trial]:
        return [self.trial(program, contender) for contender in self.only(*names)]

    def sample(self, name: str, trials: Sequence[Trial], rounds: int = 0) -> Samples:
        """Measure, and keep the samples in the report under `name`."""
        progress(f"measuring {name}")
        samples = self.runner.interleaved(trials, rounds or self.rounds)
        self.report.samples[name] = samples
        return samples

    def values(self, samples: Samples, figure: str) -> Values:
        return {label: self.statistic([figures[figure] for figures in rounds])
                for label, rounds in samples.items()}


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    builds: Callable[[Suite], Iterable[Build]]
    measure: Callable[[Suite], None]
    packages: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # Contenders without which it is skipped.
    by_default: bool = True


def with_arguments(trial: Trial, *arguments: str) -> Trial:
    """The same trial, with more arguments in front of its own."""
    return replace(trial, command=[trial.command[0], *arguments, *trial.command[1:]])


def best_peer(values: Mapping[str, float]) -> str:
    """The peer with the lowest value."""
    return min((name for name in values if name in PEERS), key=lambda name: values[name])


def rungs(values: Mapping[str, float], names: Sequence[str] = LADDER) -> list[str]:
    """Those of the named steps of the ladder that were measured."""
    return [name for name in names if name in values]
