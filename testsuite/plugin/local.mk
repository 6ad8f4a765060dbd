TESTS += testsuite/plugin/abi.sh testsuite/plugin/inspect.sh testsuite/plugin/linking.sh
TESTS += testsuite/plugin/loading.sh testsuite/plugin/profile_counts.sh testsuite/plugin/hooks.sh
TESTS += testsuite/plugin/targets.sh
EXTRA_DIST += testsuite/plugin

# Builds the project with each GCC in COMPILERS, and makes COMPILER_TARGETS there.
COMPILERS = gcc-11 gcc-12
COMPILER_TARGETS = check
check-compilers:
	MAKE='$(MAKE)' $(SHELL) $(srcdir)/testsuite/plugin/check_compilers.sh '$(abs_srcdir)' \
	    '$(COMPILER_TARGETS)' $(COMPILERS)

# Runs GCC's own execution tests that allocate, plain and in each of the plugin's modes.
GCC_SOURCE = /usr/src/gcc-$(GCC_MAJOR)
GCC_TESTS =
check-gcc-tests: stage testsuite/runner/cap
	$(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/testsuite/plugin/gcc_tests.py \
	    --source '$(GCC_SOURCE)' --work gcc-tests --compiler '$(PLUGIN_GCC)' --only '$(GCC_TESTS)'

.PHONY: check-compilers check-gcc-tests
CLEAN_FOLDERS += compilers gcc-tests
