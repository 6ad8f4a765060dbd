"""Taking samples in rounds: all trials at once on one core, or one after another."""

from __future__ import annotations

import os
import random
import select
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean

from bench.neighbours import Lookout
from bench.process import TIME_LIMIT_SECONDS, BenchError
from bench.trial import Figures, Run, Trial, with_equal_environments
from bench.warming import available_bytes, warm

Round = dict[str, Figures]  # By the trial's label.

# Rounds on more cores than this would mostly measure the competition for memory bandwidth.
MOST_CORES = 2
# Memory to warm, as a multiple of the trials' peaks. Page tables and output need some too.
HEADROOM = 1.25


class Outputs:
    """Trials with the same arguments must print the same bytes."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, ...], tuple[str, str]] = {}

    def check(self, trial: Trial, output: str) -> None:
        label, expected = self._first.setdefault(trial.arguments, (trial.label, output))
        if output != expected:
            raise BenchError(f"{trial.command[0]}: the output under {trial.label} differs from "
                             f"that under {label}")


def shuffled(trials: Sequence[Trial], number: int) -> list[Trial]:
    return random.Random(number).sample(trials, len(trials))


def mean_figures(runs: Sequence[Figures]) -> Figures:
    return {name: fmean(figures[name] for figures in runs) for name in runs[0]}


def cores_for(round_bytes: int) -> list[int]:
    """As many as there is memory for, with a round on each."""
    fitting = available_bytes() // round_bytes
    if fitting == 0:
        raise BenchError(f"running these contenders at once needs {round_bytes >> 20} MiB of free "
                         "memory; choose fewer with --contenders")
    return sorted(os.sched_getaffinity(0))[-min(fitting, MOST_CORES):]


@dataclass(frozen=True)
class Runner:
    launcher: Path
    scratch: Path

    def once(self, trial: Trial, outputs: Outputs | None = None) -> Figures:
        return self._race({None: [trial]}, outputs or Outputs())[0][trial.label]

    def interleaved(self, trials: Sequence[Trial], rounds: int, lookout: Lookout | None = None
                    ) -> list[Round]:
        """Each trial has the machine to itself, once a round, in a new order each time."""
        trials, outputs = with_equal_environments(trials), Outputs()
        peaks = self._rehearse(trials, outputs)
        taken: list[Round] = [{} for _ in range(rounds)]

        def sample(trial: Trial, core: int | None) -> Figures:
            warm(int(HEADROOM * peaks[trial.label]), 1)
            return self._race({core: [trial]}, outputs)[0][trial.label]

        for number, figures in enumerate(taken):
            for trial in shuffled(trials, number):
                figures[trial.label] = (lookout.on_free_core(partial(sample, trial)) if lookout
                                        else sample(trial, None))
                peaks[trial.label] = figures[trial.label]["peak_bytes"]
        return taken

    def together(self, trials: Sequence[Trial], rounds: int) -> list[Round]:
        """In a round all trials take turns on one core, so they meet the same noise."""
        trials, outputs = with_equal_environments(trials), Outputs()
        peaks = self._rehearse(trials, outputs)
        taken: list[Round] = []
        while len(taken) < rounds:
            needed = int(HEADROOM * sum(peaks.values()))
            cores = cores_for(needed)[:rounds - len(taken)]
            warm(needed * len(cores), len(cores))
            taken += self._race({core: shuffled(trials, number)
                                 for number, core in enumerate(cores, len(taken))}, outputs)
            peaks = {label: figures["peak_bytes"] for label, figures in taken[-1].items()}
        return taken

    def untimed(self, trials: Sequence[Trial], rounds: int, at_once: bool) -> list[Round]:
        """For memory, which needs no rehearsal and no warming. Each trial runs once a round."""
        trials, outputs = with_equal_environments(trials), Outputs()
        if at_once:
            return [self._race({None: shuffled(trials, number)}, outputs, repeat=False)[0]
                    for number in range(rounds)]
        return [{trial.label: self.once(trial, outputs) for trial in shuffled(trials, number)}
                for number in range(rounds)]

    def _rehearse(self, trials: Sequence[Trial], outputs: Outputs) -> dict[str, float]:
        """One run of each input brings it into the page cache, and tells what memory to warm."""
        firsts = {trial.arguments: trial for trial in reversed(trials)}
        peaks = {key: self.once(trial, outputs)["peak_bytes"] for key, trial in firsts.items()}
        return {trial.label: peaks[trial.arguments] for trial in trials}

    def _race(self, lineups: Mapping[int | None, Sequence[Trial]], outputs: Outputs,
              repeat: bool = True) -> list[Round]:
        """Start each core's trials at one moment, and return a round for each core.

        With `repeat`, a trial that ends starts again until all on its core have ended once.
        Otherwise the slowest would have the caches to itself at the end, and would meet noise that
        the others did not. A trial's figures are the mean of the runs that it completed.
        """
        completed: dict[int | None, dict[str, list[Figures]]] = {
            core: {trial.label: [] for trial in trials} for core, trials in lineups.items()}
        running: list[Run] = []
        deadline = time.monotonic() + TIME_LIMIT_SECONDS + max(
            trial.paced_seconds for trials in lineups.values() for trial in trials)
        reader, writer = os.pipe()

        def start(trial: Trial, core: int | None) -> None:
            running.append(Run(trial, core, reader, self.launcher, self.scratch))

        def stop(runs: Sequence[Run]) -> None:
            for run in runs:
                running.remove(run)
                run.close()

        try:
            with open(writer, "wb"):
                for core, trials in lineups.items():
                    for trial in trials:
                        start(trial, core)
            while running:
                ready = select.select(running, [], [], max(0, deadline - time.monotonic()))[0]
                if not ready or time.monotonic() > deadline:
                    raise BenchError(f"{running[0].trial.command[0]} under "
                                     f"{running[0].trial.label} ran out of time")
                ended: Run = ready[0]
                figures, output = ended.result()
                outputs.check(ended.trial, output)
                completed[ended.core][ended.trial.label].append(figures)
                if all(completed[ended.core].values()):
                    stop([run for run in running if run.core == ended.core])
                else:
                    stop([ended])
                    if repeat:
                        start(ended.trial, ended.core)
        finally:
            stop(running.copy())
            os.close(reader)
        return [{label: mean_figures(runs) for label, runs in by_label.items()}
                for by_label in completed.values()]
