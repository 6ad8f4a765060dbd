"""How often `callsite pgo` recommends the step that a program is known to gain from."""

from __future__ import annotations

import json
import shlex
from collections import Counter
from dataclasses import dataclass

from bench.bounds import Bound
from bench.process import progress, run
from bench.program import PROGRAMS_FOLDER
from bench.suite import Section, Suite

CYCLES = 10


@dataclass(frozen=True)
class Case:
    what: str
    source: str
    train: str
    bench: str
    right: str


CASES = (
    Case("Never allocates", "verdicts/primes.c", "300000", "1000000", "plain"),
    Case("Grows one buffer", "grow.c", "step 64", "step 192", "runtime"),
    Case("Walks a long list", "verdicts/ledger.c", "100000", "300000", "profile"),
)


def recommendation(suite: Suite, case: Case) -> str:
    progress(f"callsite pgo on {case.source}")
    compiler = suite.workspace.compiler
    build = [*compiler.cc, *compiler.cflags, str(PROGRAMS_FOLDER / case.source), "-o", "app"]
    done = run([suite.installation.command, "pgo", "--json", "--build", shlex.join(build),
                "--train", f"./app {case.train}", "--bench", f"./app {case.bench}"],
               cwd=suite.workspace.scratch)
    return str(json.loads(done.stdout)["recommended"])


def measure(suite: Suite) -> None:
    found = {case: Counter(recommendation(suite, case) for _ in range(CYCLES)) for case in CASES}
    suite.report.table(
        f"Recommendations in {CYCLES} cycles with the default options:",
        ["Program", "Right", "Given"],
        ([case.what, case.right, ", ".join(f"{step} {count}" for step, count in given.items())]
         for case, given in found.items()))
    suite.report.judge(*(Bound(f"{case.what}, right", given[case.right] / CYCLES, "at least", 0.9)
                         for case, given in found.items()))


VERDICTS = Section("verdicts", "What callsite pgo recommends", lambda suite: [], measure,
                   by_default=False)
