# Tests run against a copy installed under stage/, whose bin folder is first on PATH.
stage: all
	$(AM_V_GEN)$(MAKE) $(AM_MAKEFLAGS) -s install DESTDIR=$(abs_builddir)/stage >/dev/null
.PHONY: stage
check_DATA = stage
CLEAN_FOLDERS += stage

AM_TESTS_ENVIRONMENT = \
	PATH='$(abs_builddir)/stage$(bindir)':"$$PATH" \
	STAGE_LIBDIR='$(abs_builddir)/stage$(libdir)' \
	STAGE_INCLUDEDIR='$(abs_builddir)/stage$(includedir)' \
	STAGE_DATADIR='$(abs_builddir)/stage$(datadir)' \
	STAGE_MANDIR='$(abs_builddir)/stage$(mandir)' \
	PLUGIN='$(abs_builddir)/stage$(plugindir)/callsite.so' \
	TESTSUITE='$(abs_srcdir)/testsuite' \
	CAP='$(abs_builddir)/testsuite/runner/cap' \
	PYTHONDONTWRITEBYTECODE=1; \
	export STAGE_DATADIR STAGE_MANDIR CAP; \
	export PATH STAGE_LIBDIR STAGE_INCLUDEDIR PLUGIN TESTSUITE PYTHONDONTWRITEBYTECODE;

EXTRA_DIST += testsuite/harness.sh testsuite/unit/suite.h
# These run on the runtime and again on its checked build.
runtime_tests =

include testsuite/runner/local.mk
include testsuite/compile/local.mk
include testsuite/planning/local.mk
include testsuite/views/local.mk
include testsuite/frames/local.mk
include testsuite/formats/local.mk
include testsuite/allocator/local.mk
include testsuite/bench/local.mk
include testsuite/plugin/local.mk
include testsuite/training/local.mk
include testsuite/builds/local.mk
include testsuite/packages/local.mk
include testsuite/process/local.mk
include testsuite/releases/local.mk
include testsuite/checked/local.mk
include testsuite/ports/local.mk
