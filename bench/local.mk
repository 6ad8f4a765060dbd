# `make bench` measures the staged install; docs/benchmarks.md lists what BENCH_FLAGS takes.
BENCH_DIR = $(abs_builddir)/bench-work
BENCH_FLAGS =
BASE = HEAD
RUN_BENCH = PYTHONPATH='$(abs_srcdir)' PYTHONDONTWRITEBYTECODE=1 $(PYTHON) -m bench \
    --work '$(BENCH_DIR)' --cc '$(PLUGIN_GCC)' --source '$(abs_srcdir)' --base '$(BASE)' \
    --callsite '$(abs_builddir)/stage$(bindir)/callsite'

bench: stage
	@$(RUN_BENCH) $(BENCH_FLAGS)
bench-quick: stage
	@$(RUN_BENCH) --sections change --programs quick --rounds 4 $(BENCH_FLAGS)
.PHONY: bench bench-quick

# Not the folder itself: its name is also the target above, which `make dist` would then run.
EXTRA_DIST += $(srcdir)/bench/*.py bench/harness bench/programs bench/sections
CLEAN_FOLDERS += bench-work

# For bench/sections/profiles.py.
bench: bench/symbolize
EXTRA_PROGRAMS = bench/symbolize
CLEANFILES += bench/symbolize
bench_symbolize_SOURCES = bench/harness/symbolize.c
bench_symbolize_LDADD = profile/libprofile.a runtime/libregion.a $(LIBDW_LIBS)
