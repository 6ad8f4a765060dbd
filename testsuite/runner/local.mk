# What runs each test: a driver that counts what was skipped, and a cap on time and memory.
check_PROGRAMS += testsuite/runner/cap

LOG_DRIVER = $(SHELL) $(srcdir)/testsuite/runner/driver.sh $(srcdir)/build-aux/test-driver
SH_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_DRIVER = $(LOG_DRIVER)

TEST_EXTENSIONS = .sh .py
LOG_COMPILER = testsuite/runner/cap 300 4096
SH_LOG_COMPILER = $(LOG_COMPILER) sh
PY_LOG_COMPILER = $(LOG_COMPILER) $(PYTHON) $(srcdir)/testsuite/runner/run_cases.py

TESTS += testsuite/runner/capping.py
TESTS += testsuite/runner/skipping.sh
EXTRA_DIST += testsuite/runner/capping.py testsuite/runner/skipping.sh
EXTRA_DIST += testsuite/runner/driver.sh testsuite/runner/run_cases.py
