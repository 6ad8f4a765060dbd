"""What a section is, and what it has to work with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

from bench.builds import Build, Builder
from bench.contenders import PEERS, STEPS, Contender, check_in_use
from bench.measure import Round, Runner
from bench.neighbours import Lookout
from bench.process import progress
from bench.program import Program, chosen_from
from bench.ratios import Comparison, again
from bench.report import Report
from bench.toolchain import Installation
from bench.trial import Figures, Trial
from bench.workloads import WORKLOADS
from bench.workspace import Workspace

# For figures that repeat closely, such as memory: the fewest that give a usable margin.
FEW_ROUNDS = 3

Medians = Mapping[str, Figures]  # Over the rounds, by the trial's label.


@dataclass(frozen=True)
class Suite:
    workspace: Workspace
    installation: Installation  # The callsite under test.
    base: Callable[[], Installation]  # The one to compare it with, built on demand.
    builder: Builder
    runner: Runner
    report: Report
    chosen: Sequence[str]  # The names given to --programs.
    contenders: Sequence[Contender]
    rounds: int
    input: str
    drift_seconds: int
    goal: str = ""  # The running section's.

    @property
    def programs(self) -> list[Program]:
        """The chosen real programs."""
        return self.among(WORKLOADS)

    def among(self, group: Sequence[Program]) -> list[Program]:
        names = chosen_from([program.name for program in group], self.chosen)
        return [program for program in group if program.name in names]

    @property
    def half_rounds(self) -> int:
        """For the slowest trials."""
        return (self.rounds + 1) // 2

    def only(self, *names: str) -> list[Contender]:
        """Those of the named contenders that were chosen, each with its page setting."""
        return [contender for contender in self.contenders if contender.name in names]

    def as_shipped(self, *names: str) -> list[Contender]:
        """Those of the named contenders, or of all, that were chosen, without page settings."""
        return [each for each in self.only(*names or PEERS + STEPS) if each.label == each.name]

    def steps(self, *names: str) -> list[str]:
        """Those of callsite's steps, or of the named ones, that were chosen."""
        return [name for name in names or STEPS if self.only(name)]

    def build(self, program: Program, variant: str) -> Build:
        return Build(program, variant, self.installation, self.goal)

    def builds(self, programs: Iterable[Program], names: Sequence[str] = PEERS + STEPS
               ) -> list[Build]:
        return [self.build(program, contender.variant)
                for program in programs for contender in self.only(*names)]

    def trial(self, program: Program, contender: Contender, kind: str = "") -> Trial:
        binary = self.builder.binary(self.build(program, contender.variant))
        check_in_use(contender, binary)
        arguments = self.workspace.arguments(program, kind or self.input)
        return Trial(contender.label, [str(binary), *arguments], contender.environment,
                     client=self.workspace.client(program))

    def trials(self, program: Program, names: Sequence[str] = PEERS + STEPS) -> list[Trial]:
        return [self.trial(program, contender) for contender in self.only(*names)]

    def together(self, name: str, trials: Sequence[Trial], rounds: int = 0) -> Comparison:
        """For the CPU time of work on one core."""
        return self._compare(self.runner.together, name, trials, rounds)

    def interleaved(self, name: str, trials: Sequence[Trial], rounds: int = 0,
                    lookout: Lookout | None = None) -> Comparison:
        """For threads, elapsed time, and whatever depends on having the caches to itself."""
        method = partial(self.runner.interleaved, lookout=lookout)
        return self._compare(method, name, trials, rounds)

    def untimed(self, name: str, trials: Sequence[Trial], rounds: int = FEW_ROUNDS,
                at_once: bool = False) -> Medians:
        """For memory that repeats too closely to need a control. --rounds can lower `rounds`."""
        progress(f"measuring {name}")
        taken = self.runner.untimed(trials, min(rounds, self.rounds), at_once)
        self.report.samples[name] = taken
        return {trial.label: {figure: median(each[trial.label][figure] for each in taken)
                              for figure in taken[0][trial.label]} for trial in trials}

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
    programs: tuple[str, ...] = ()  # Of its own, which --programs can choose from.
    goal: str = ""  # What its profiles are merged for; empty for the default.
