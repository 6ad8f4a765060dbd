"""Markdown tables on stdout and in a file, and the samples behind them as JSON."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

MEBIBYTE = 2**20
COMPARISONS = {"at most": operator.le, "at least": operator.ge, "under": operator.lt}


@dataclass(frozen=True)
class Target:
    what: str
    value: float
    comparison: str  # A key of COMPARISONS.
    limit: float

    @property
    def met(self) -> bool:
        return bool(COMPARISONS[self.comparison](self.value, self.limit))


def markdown_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    rule = [":" + "-" * (widths[0] - 1), *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(
        "| " + " | ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]) + " |"
        for line in (heading, rule, *lines[1:]))


def target_table(targets: Iterable[Target]) -> str:
    return markdown_table(
        ["What", "Measured", "Target", "Met"],
        ([target.what, f"{target.value:.3f}", f"{target.comparison} {target.limit:g}",
          "yes" if target.met else "**no**"] for target in targets))


class Report:
    def __init__(self, stem: Path) -> None:
        self.markdown = stem.with_name(stem.name + ".md")
        self.json = stem.with_name(stem.name + ".json")
        self.samples: dict[str, object] = {}
        self._paragraphs: list[str] = []
        self._targets: list[Target] = []
        self._printed_targets = 0

    def text(self, paragraph: str) -> None:
        self._paragraphs.append(paragraph)
        print(paragraph, end="\n\n", flush=True)

    def table(self, caption: str, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        self.text(caption)
        self.text(markdown_table(heading, rows))

    def target(self, what: str, value: float, comparison: str, limit: float) -> None:
        self._targets.append(Target(what, value, comparison, limit))

    def end_section(self) -> None:
        if fresh := self._targets[self._printed_targets:]:
            self.text(target_table(fresh))
        self._printed_targets = len(self._targets)
        self.save()

    def summarize(self, failures: Sequence[str]) -> None:
        missed = [target for target in self._targets if not target.met]
        self.text("## Summary")
        self.text(f"{len(self._targets) - len(missed)} of {len(self._targets)} targets are met.")
        if missed:
            self.text(target_table(missed))
        if failures:
            self.text(f"These sections failed, and are not counted in full: {', '.join(failures)}.")
        self.save()

    def save(self) -> None:
        targets = [{**asdict(target), "met": target.met} for target in self._targets]
        self.markdown.parent.mkdir(parents=True, exist_ok=True)
        self.markdown.write_text("\n\n".join(self._paragraphs) + "\n")
        self.json.write_text(json.dumps({"targets": targets, "samples": self.samples}, indent=1))
