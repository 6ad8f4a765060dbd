"""From rounds to ratios, each with its margin of error."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median, stdev

from bench.stalls import calm_rounds, stalled_share

# Student's t at 95%, for 1 to 9 degrees of freedom.
T_VALUES = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)
# The one figure that a stall adds to.
CPU_FIGURE = "cpu_seconds"


@dataclass(frozen=True)
class Ratio:
    logarithm: float
    error: float  # The logarithm's standard error.
    freedom: int  # Degrees of freedom; 0 when there was one round.

    @property
    def value(self) -> float:
        return math.exp(self.logarithm)

    @property
    def margin(self) -> float:
        """Half of the 95% confidence interval, as a share of the value."""
        if self.freedom == 0:
            return math.inf
        few = self.freedom <= len(T_VALUES)
        return self.error * (T_VALUES[self.freedom - 1] if few else 1.96 + 2.7 / self.freedom)

    @property
    def spread(self) -> float:
        """For a control, whose true value is 1: how far from 1 its interval reaches."""
        return abs(self.logarithm) + self.margin

    def __str__(self) -> str:
        return f"{self.value:.3f} ±{self.margin:.1%}"


def ratio_of(pairs: Iterable[tuple[float, float]]) -> Ratio:
    """The geometric mean of the pairs' ratios, without the highest and the lowest quarter.

    The error is Tukey and McLaughlin's for a trimmed mean: what was left out counts as the nearest
    value that was kept.
    """
    logarithms = sorted(math.log(top / bottom) for top, bottom in pairs)
    count, cut = len(logarithms), len(logarithms) // 4
    kept = logarithms[cut:count - cut]
    deviation = stdev([kept[0]] * cut + kept + [kept[-1]] * cut) if count > 1 else 0
    return Ratio(fmean(kept), deviation * math.sqrt(count) / len(kept), len(kept) - 1)


def mean_ratio(ratios: Iterable[Ratio]) -> Ratio:
    """The geometric mean of ratios that were measured apart."""
    parts = list(ratios)
    return Ratio(fmean(part.logarithm for part in parts),
                 math.hypot(*(part.error for part in parts)) / len(parts),
                 sum(part.freedom for part in parts))


def again(label: str) -> str:
    """The label of the control, which is the trial `label` a second time."""
    return f"{label} again"


@dataclass(frozen=True)
class Comparison:
    """Rounds in which the trial `twin` ran twice."""

    rounds: Sequence[Mapping[str, Mapping[str, float]]]  # By label, then by figure.
    labels: Sequence[str]
    twin: str

    def rows(self, figure: str) -> list[dict[str, float]]:
        return [{label: figures[label][figure] for label in self.labels} for figures in self.rounds]

    def typical(self, figure: str, label: str) -> float:
        return median(figures[label][figure] for figures in self.rounds)

    def ratio(self, figure: str, top: str, bottom: str) -> Ratio:
        """Taken within each round, so that what slows a whole round cancels."""
        rows = self.rows(figure)
        if figure == CPU_FIGURE:
            rows = [rows[number] for number in calm_rounds(rows, top, bottom)]
        return ratio_of((row[top], row[bottom]) for row in rows)

    def control(self, figure: str) -> Ratio:
        return self.ratio(figure, again(self.twin), self.twin)

    def standing(self, figure: str) -> dict[str, float]:
        """Every trial against the same one, to put them in order."""
        return {label: self.ratio(figure, label, self.twin).value for label in self.labels}


@dataclass(frozen=True)
class Series:
    """The same comparison on several programs. Its ratios are their geometric means."""

    by_program: Mapping[str, Comparison]

    @property
    def first(self) -> Comparison:
        return next(iter(self.by_program.values()))

    def ratio(self, figure: str, top: str, bottom: str) -> Ratio:
        return mean_ratio(each.ratio(figure, top, bottom) for each in self.by_program.values())

    def control(self, figure: str) -> Ratio:
        return mean_ratio(each.control(figure) for each in self.by_program.values())

    def stalled_share(self, label: str) -> float:
        return fmean(stalled_share(each.rows(CPU_FIGURE), label)
                     for each in self.by_program.values())

    def standing(self, figure: str) -> dict[str, float]:
        return {label: self.ratio(figure, label, self.first.twin).value
                for label in self.first.labels}
