# The runtime's tests under other builds of it; see docs/testing.md.
runtime_c_sources = $(filter-out runtime/entry/training.c,$(filter %.c,$(runtime_libcallsite_so_1_SOURCES)))

check-threads:
	CC='$(PLUGIN_GCC)' sh $(srcdir)/testsuite/ports/thread_sanitizer.sh '$(abs_srcdir)' \
	    $(runtime_c_sources)

check-aarch64:
	sh $(srcdir)/testsuite/ports/aarch64.sh '$(abs_srcdir)' $(runtime_c_sources)

.PHONY: check-threads check-aarch64
EXTRA_DIST += testsuite/ports
