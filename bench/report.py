"""Markdown tables on stdout and in a file, and the samples behind them as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from bench.bounds import HOLDS, Bound
from bench.ratios import CPU_FIGURE, Comparison, Series

MEBIBYTE = 2**20


@dataclass(frozen=True)
class Quantity:
    """A figure, and how to show it."""

    figure: str
    title: str
    unit: str
    scale: float
    digits: int = 1

    def show(self, comparison: Comparison, label: str) -> str:
        return f"{comparison.typical(self.figure, label) / self.scale:.{self.digits}f}"


CPU = Quantity(CPU_FIGURE, "CPU time", "ms", 1e-3, 0)
ELAPSED = Quantity("wall_seconds", "Elapsed time", "ms", 1e-3, 2)
PEAK = Quantity("peak_bytes", "Peak memory", "MiB", MEBIBYTE)
RESIDENT = Quantity("resident_bytes", "Resident memory", "MiB", MEBIBYTE, 2)


def markdown_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    rule = [":" + "-" * (widths[0] - 1), *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(
        "| " + " | ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]) + " |"
        for line in (heading, rule, *lines[1:]))


def bound_table(bounds: Iterable[Bound]) -> str:
    return markdown_table(
        ["What", "Measured", "Bound", "Control's spread", "Holds"],
        ([bound.what, f"{bound.value:.3f}", f"{bound.relation} {bound.limit:g}",
          f"{bound.spread:.1%}" if bound.spread else "", bound.verdict] for bound in bounds))


class Report:
    def __init__(self, stem: Path) -> None:
        self.markdown = stem.with_name(stem.name + ".md")
        self.json = stem.with_name(stem.name + ".json")
        self.samples: dict[str, object] = {}
        self._paragraphs: list[str] = []
        self._bounds: list[Bound] = []
        self._printed_bounds = 0

    def text(self, paragraph: str) -> None:
        self._paragraphs.append(paragraph)
        print(paragraph, end="\n\n", flush=True)

    def table(self, caption: str, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        self.text(caption)
        self.text(markdown_table(heading, rows))

    def comparison(self, caption: str, comparison: Comparison, reference: str,
                   *quantities: Quantity) -> None:
        """A row for each trial, the control among them."""
        def cells(quantity: Quantity, label: str) -> tuple[str, str]:
            return (quantity.show(comparison, label),
                    str(comparison.ratio(quantity.figure, label, reference)))

        self.table(
            caption, ["Contender", *(title for quantity in quantities for title in (
                f"{quantity.title}, {quantity.unit}", f"/ {reference}"))],
            ([label, *(cell for quantity in quantities for cell in cells(quantity, label))]
             for label in comparison.labels))

    def series(self, caption: str, series: Series, quantity: Quantity,
               rows: Sequence[tuple[str, str]]) -> None:
        """A column for each program, and a row for each ratio of two trials and for the control."""
        figure, programs = quantity.figure, series.by_program.values()
        reference, twin = rows[0][1], series.first.twin
        shared = all(bottom == reference for _, bottom in rows)
        self.table(caption, ["", *series.by_program, "Mean"], [
            [f"{reference}, {quantity.unit}", *(quantity.show(p, reference) for p in programs), ""],
            *([top if shared else f"{top} / {bottom}",
               *(f"{program.ratio(figure, top, bottom).value:.3f}" for program in programs),
               str(series.ratio(figure, top, bottom))] for top, bottom in rows),
            [f"control: {twin} / itself",
             *(f"{program.control(figure).value:.3f}" for program in programs),
             str(series.control(figure))]])

    def stalls(self, series: Series) -> None:
        """A contender that is itself slow now and then stands out here, and in no ratio."""
        shares = (f"{label} {series.stalled_share(label):.0%}" for label in series.first.labels)
        self.text(f"Runs that count as stalled: {', '.join(shares)}.")

    def memory(self, caption: str, corner: str, rows: Mapping[str, Mapping[str, float]],
               columns: Mapping[str, str]) -> None:
        """Bytes, shown as MiB. `columns` has the title for each key of a row."""
        self.table(caption, [corner, *columns.values()],
                   ([name, *(f"{row[key] / MEBIBYTE:.1f}" for key in columns)]
                    for name, row in rows.items()))

    def judge(self, *bounds: Bound) -> None:
        self._bounds += bounds

    def end_section(self) -> None:
        if fresh := self._bounds[self._printed_bounds:]:
            self.text(bound_table(fresh))
        self._printed_bounds = len(self._bounds)
        self.save()

    def summarize(self, failures: Sequence[str]) -> None:
        doubtful = [bound for bound in self._bounds if bound.verdict != HOLDS]
        self.text("## Summary")
        self.text(f"{len(self._bounds) - len(doubtful)} of {len(self._bounds)} bounds hold.")
        if doubtful:
            self.text(bound_table(doubtful))
        if failures:
            self.text(f"These sections failed, and are not counted in full: {', '.join(failures)}.")
        self.save()

    def save(self) -> None:
        bounds = [{**asdict(bound), "verdict": bound.verdict} for bound in self._bounds]
        self.markdown.parent.mkdir(parents=True, exist_ok=True)
        self.markdown.write_text("\n\n".join(self._paragraphs) + "\n")
        self.json.write_text(json.dumps({"bounds": bounds, "samples": self.samples}, indent=1))
