"""Judging figures against their bounds, with an allowance for the noise that the control shows."""

from __future__ import annotations

import operator
from dataclasses import dataclass

from bench.ratios import Comparison, Series

RELATIONS = {"at most": operator.le, "at least": operator.ge, "under": operator.lt}
HOLDS, UNCLEAR, BROKEN = VERDICTS = ("yes", "within the noise", "**no**")
# How far from 1 the control may be, in the mean of the programs and on one of them.
MEAN_NOISE, PROGRAM_NOISE = 0.01, 0.03


@dataclass(frozen=True)
class Bound:
    what: str
    value: float
    relation: str  # A key of RELATIONS.
    limit: float
    spread: float = 0  # The control's.

    @property
    def verdict(self) -> str:
        holds, slack = RELATIONS[self.relation], 1 + self.spread
        if holds(self.value, self.limit):
            return HOLDS
        kindest = self.value * slack if self.relation == "at least" else self.value / slack
        return UNCLEAR if holds(kindest, self.limit) else BROKEN


def ratio_bound(what: str, measured: Comparison | Series, figure: str, top: str, bottom: str,
                limit: float, relation: str = "at most") -> Bound:
    return Bound(f"{what}: {top} / {bottom}", measured.ratio(figure, top, bottom).value, relation,
                 limit, measured.control(figure).spread)


def worst(*bounds: Bound) -> Bound:
    """Of upper bounds with one limit. One that is plainly broken goes before a noisier one."""
    return max(bounds, key=lambda bound: (VERDICTS.index(bound.verdict), bound.value))


def worst_program(what: str, series: Series, figure: str, top: str, bottom: str,
                  limit: float) -> Bound:
    return worst(*(ratio_bound(f"{what}, worst program ({name})", each, figure, top, bottom, limit)
                   for name, each in series.by_program.items()))


def control_bounds(series: Series, figure: str) -> list[Bound]:
    """Where these do not hold, the machine was too noisy for the figures beside them."""
    distances = {name: abs(each.control(figure).value - 1)
                 for name, each in series.by_program.items()}
    name = max(distances, key=lambda program: distances[program])
    return [Bound("Control's distance from 1, in the mean", abs(series.control(figure).value - 1),
                  "at most", MEAN_NOISE),
            Bound(f"Control's distance from 1, worst program ({name})", distances[name],
                  "at most", PROGRAM_NOISE)]
