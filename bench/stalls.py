"""Finding the runs that the machine held up.

A virtual machine can stand still for a tenth of a second and charge that to whichever program had
the core. This is the one noise that running together does not share out. It only ever adds time,
so a trial's faster rounds show what it usually costs.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, median_low

# Undisturbed runs of one round agree to about 1%.
STALL = 0.03
FEWEST_ROUNDS = 3


def excesses(times: Sequence[Mapping[str, float]]) -> list[dict[str, float]]:
    """The share by which each run took longer than its trial and its round would suggest."""
    logs = [{label: math.log(time) for label, time in row.items()} for row in times]
    # A round's pace and a trial's usual cost are each estimated from the other. Starting from the
    # mean treats all trials alike, whatever they cost.
    paces = [fmean(row.values()) for row in logs]
    for _ in range(2):
        usual = {label: sorted(row[label] - pace for row, pace in zip(logs, paces))[len(logs) // 4]
                 for label in logs[0]}
        paces = [median_low(row[label] - usual[label] for label in row) for row in logs]
    return [{label: row[label] - usual[label] - pace for label in row}
            for row, pace in zip(logs, paces)]


def stalled_share(times: Sequence[Mapping[str, float]], label: str) -> float:
    return fmean(row[label] >= STALL for row in excesses(times))


def calm_rounds(times: Sequence[Mapping[str, float]], *labels: str) -> list[int]:
    """The numbers of the rounds in which none of these trials stalled, or else the calmest few."""
    worst = [max(row[label] for label in labels) for row in excesses(times)]
    calm = sum(excess < STALL for excess in worst)
    return sorted(range(len(times)), key=worst.__getitem__)[:max(calm, FEWEST_ROUNDS)]
