# Old code on today's runtime, and today's code on old runtimes; see docs/testing.md.
TESTS += testsuite/releases/old_code.sh
TESTS += testsuite/releases/old_runtime.sh
EXTRA_DIST += testsuite/releases
CLEAN_FOLDERS += release-runtimes

store-release: testsuite/runner/cap
	$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/testsuite/releases/store.sh '$(COMMIT)'
.PHONY: store-release
