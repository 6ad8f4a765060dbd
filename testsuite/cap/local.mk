check_PROGRAMS += testsuite/cap/cap
TESTS += testsuite/cap/capping.py
EXTRA_DIST += testsuite/cap/capping.py
