TESTS += testsuite/bench/harness.py
EXTRA_DIST += testsuite/bench/harness.py
