"""Which tests passed and which failed, as a log shows it."""

import re
from collections import Counter
from dataclasses import dataclass

# For each test harness, a line that passes and one that fails. The group names the test.
HARNESSES = {
    # The programs under test print ERROR too, but with a sentence after it.
    "Automake, DejaGnu": (r"(?:PASS|XFAIL): (.+)", r"(?:FAIL|XPASS): (.+)|ERROR: (\S+)(?: - .*)?"),
    "Autotest": (r" *\d+: (.+?) +(?:ok|expected failure.*)", r" *\d+: (.+?) +FAILED .*"),
    "Autotest, verbose": (r"\d+\. (\S+\.at:\d+): .*\b(?:ok|expected failure.*)",
                          r"\d+\. (\S+\.at:\d+): .*\bFAILED .*"),
    "CTest": (r".*Test +#\d+: (\S+) \.* +Passed .*", r".*Test +#\d+: (\S+) \.* *\*\*\*[EFT].*"),
    "Meson": (r" *\d+/\d+ (.+?) +OK +[\d.]+s.*", r" *\d+/\d+ (.+?) +(?:FAIL|ERROR|TIMEOUT) .*"),
    "GoogleTest": (r".*\[       OK \] (\S+).*", r".*\[  FAILED  \] (\S+\.\S+).*"),
    "TAP": (r"ok \d+(?: - )?([^#]*)", r"not ok \d+(?: - )?([^#]*)"),
    "Perl, util-linux": (r" *(\S.*?) \.+ (?:ok|OK)\b.*",
                         r" *(\S.*?) (?:\.+ FAILED|\(Wstat: .* Failed:)(?! \(KNOWN).*"),
    "e2fsprogs": (r"(\w_\S+): .*: ok", r"(\w_\S+): .*: failed"),
    "redis": (r"\[ok\]: (.+?)(?: \(\d+ ms\))?", r"\[(?:err|exception|TIMEOUT)\]: (.+)"),
    "redis's clusters": (r"[\d:]{8}> (.+): OK", r"[\d:]{8}> (.+): FAILED.*"),
    "mawk": (r"([\w ]+) OK", r"(mawk_test) failed"),
    # Without the tab, it is a failure that vim's harness may yet retry.
    "vim": (None, r"\tFound errors in (\S+):"),
}
# DejaGnu, OpenSSH and vim name only the tests that fail, and count the others.
COUNTED = re.compile(r"# of expected passes\s+(\d+)|.*\. (\d+) tests ok|Executed: +(\d+) Tests")
# vim's count includes these.
NOT_PASSED = re.compile(r" +(?:Skipped|FAILED): +(\d+) Tests")
COLOURS = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Outcomes:
    passed: Counter[str]
    failed: Counter[str]

    def lost_since(self, plain: "Outcomes") -> list[str]:
        return sorted((plain.passed - self.passed) | (self.failed - plain.failed))


def read_outcomes(log: str) -> Outcomes:
    lines = COLOURS.sub("", log).splitlines()

    def names(column: int) -> Counter[str]:
        pattern = re.compile("|".join(filter(None, (pair[column] for pair in HARNESSES.values()))))
        matches = filter(None, map(pattern.fullmatch, lines))
        return Counter(match[match.lastindex or 0].strip() for match in matches)

    passed = names(0)
    for match in filter(None, map(COUNTED.fullmatch, lines)):
        passed["unnamed tests"] += int(match[match.lastindex or 0])
    for match in filter(None, map(NOT_PASSED.fullmatch, lines)):
        passed["unnamed tests"] -= int(match[1])
    return Outcomes(passed, names(1))
