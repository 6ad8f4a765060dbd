"""The real programs with GCC's PGO and LTO on both sides, and the share of each in the gain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bench.bounds import control_bounds, ratio_bound
from bench.builds import Build
from bench.contenders import PEERS, Contender, best_peer
from bench.ratios import Series
from bench.report import CPU, PEAK
from bench.suite import Section, Suite


def contenders(suite: Suite) -> list[Contender]:
    plain = [*suite.only(*PEERS), *suite.as_shipped("runtime")]
    return [*(replace(each, variant="gcc") for each in plain),
            *(replace(each, variant="both") for each in suite.only("profile"))]


def builds(suite: Suite) -> list[Build]:
    return [suite.build(program, variant)
            for program in suite.programs for variant in ("both", "gcc", "plain")]


def compare(suite: Suite, name: str, sides: Sequence[Contender]) -> Series:
    return Series({program.name: suite.together(f"{name}/{program.name}",
                                                [suite.trial(program, side) for side in sides])
                   for program in suite.programs})


def measure_shares(suite: Suite, peer: Contender, ours: Contender) -> None:
    """In rounds of their own: every peer's ordinary build would double the others' memory."""
    ordinary = replace(peer, label=f"ordinary {peer.label}", variant="plain")
    series = compare(suite, "gcc-pgo/shares", [peer, ordinary, ours])
    for quantity in (CPU, PEAK):
        suite.report.series(
            f"{quantity.title}: the share of GCC's PGO and LTO, callsite's on top, and both:",
            series, quantity,
            [(peer.label, ordinary.label), (ours.label, peer.label), (ours.label, ordinary.label)])


def measure(suite: Suite) -> None:
    sides = {side.label: side for side in contenders(suite)}
    series = compare(suite, "gcc-pgo", list(sides.values()))
    peer = best_peer(series.standing(CPU.figure))
    suite.report.text("Every build has GCC's PGO and LTO, unless it is called ordinary. "
                      f"The fastest peer in the geometric mean is {peer}.")
    for quantity in (CPU, PEAK):
        suite.report.series(f"{quantity.title}, against {peer}:", series, quantity,
                            [(label, peer) for label in sides if label != peer])
    suite.report.stalls(series)
    measure_shares(suite, sides[peer], sides["profile"])
    suite.report.judge(
        *control_bounds(series, CPU.figure),
        ratio_bound("CPU time with GCC's PGO, mean", series, CPU.figure, "profile", peer, 0.86))


GCC_PGO = Section("gcc-pgo", "With GCC's PGO and LTO", builds, measure, needs=("profile",),
                  by_default=False, goal="speed")
