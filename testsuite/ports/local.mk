# The runtime's tests under other builds of it; see docs/testing.md.
runtime_c_sources = $(filter %.c,$(runtime_libcallsite_so_1_SOURCES))

check-threads:
	CC='$(PLUGIN_GCC)' sh $(srcdir)/testsuite/ports/thread_sanitizer.sh '$(abs_srcdir)' \
	    $(runtime_c_sources)

check-aarch64:
	sh $(srcdir)/testsuite/ports/aarch64.sh '$(abs_srcdir)' $(runtime_c_sources)

# Where GLIBC_SOURCE is missing, Debian's glibc-source is downloaded.
GLIBC_SOURCE = /usr/src/glibc
GLIBC_TESTS =
check-glibc-tests: stage testsuite/runner/cap
	$(AM_TESTS_ENVIRONMENT) $(PYTHON) $(srcdir)/testsuite/ports/glibc_tests.py \
	    --source '$(GLIBC_SOURCE)' --work glibc-tests --compiler '$(PLUGIN_GCC)' --only '$(GLIBC_TESTS)'

.PHONY: check-threads check-aarch64 check-glibc-tests
CLEAN_FOLDERS += glibc-tests
EXTRA_DIST += testsuite/ports
