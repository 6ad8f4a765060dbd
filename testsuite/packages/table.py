"""The table that ends a mass rebuild."""

from collections.abc import Iterator, Sequence
from statistics import geometric_mean

from testsuite.packages.rebuild import Result

COLUMNS = ("Package", "Built", "Tests passed", "Sites", "Size", "Build time", "Result")
SIZE_BOUND, TIME_BOUND = 1.03, 1.08


def ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.3f}" if ours and theirs else ""


def row(result: Result) -> tuple[str, ...]:
    is_trained = result.variant == "two-stages"
    tests = result.passed + result.failed
    return (f"{result.name} {result.version}{', two stages' if is_trained else ''}",
            "yes" if result.built else "no", f"{result.passed} of {tests}" if tests else "",
            f"{result.sites}{f', {result.hinted} hints' if is_trained else ''}",
            ratio(result.kibibytes, result.archive_kibibytes),
            ratio(result.seconds, result.plain_seconds),
            "; ".join([*(result.faults or ["ok"]), *result.remarks]).replace("|", "\\|"))


def lines(results: Sequence[Result]) -> Iterator[str]:
    for cells in (COLUMNS, ["---"] * len(COLUMNS), *map(row, results)):
        yield f"| {' | '.join(cells)} |"


def totals(results: Sequence[Result]) -> Iterator[tuple[str, bool]]:
    """Each figure for all the packages, and whether it is within its bound."""
    rebuilt = [result for result in results if result.variant == "plugin" and result.built]
    if rebuilt:
        size = (sum(result.kibibytes for result in rebuilt)
                / sum(result.archive_kibibytes for result in rebuilt))
        yield (f"Installed size of {len(rebuilt)} packages against the archive's: {size:.3f}, "
               f"bound {SIZE_BOUND}"), size <= SIZE_BOUND
    if timed := [result for result in rebuilt if result.plain_seconds]:
        # In a sum, one long build that compiles little would outweigh the others.
        time = geometric_mean(result.seconds / result.plain_seconds for result in timed)
        yield (f"Mean CPU time of {len(timed)} builds against plain ones: {time:.3f}, "
               f"bound {TIME_BOUND}"), time <= TIME_BOUND
