TESTS += testsuite/compile/run.py
EXTRA_DIST += testsuite/compile
