"""Runs the unittest cases of one file for driver.sh. usage: run_cases.py FILE

Unlike unittest's own runner, it names each case that is skipped, and fails when it finds none.
"""

import importlib
import sys
import unittest
from pathlib import Path

SKIPPED = 77


def main():
    path = Path(sys.argv[1]).resolve()
    sys.path[0] = str(path.parent)
    cases = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(path.stem))
    count = cases.countTestCases()
    if not count:
        sys.exit(f"{path} has no cases")
    result = unittest.TextTestRunner(verbosity=2).run(cases)
    for case, reason in result.skipped:
        print(f"SKIP: {case.id().removeprefix(path.stem + '.')}: {reason}")
    if not result.wasSuccessful():
        return 1
    return SKIPPED if len(result.skipped) == count or not result.testsRun else 0


if __name__ == "__main__":
    sys.exit(main())
