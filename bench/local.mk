# `make bench` measures the staged install; docs/benchmarks.md lists what BENCH_FLAGS takes.
BENCH_DIR = $(abs_builddir)/bench-work
BENCH_FLAGS =

bench: stage
	@PYTHONPATH='$(abs_srcdir)' PYTHONDONTWRITEBYTECODE=1 $(PYTHON) -m bench \
	    --work '$(BENCH_DIR)' --cc '$(PLUGIN_GCC)' \
	    --callsite '$(abs_builddir)/stage$(bindir)/callsite' \
	    --plugin '$(abs_builddir)/stage$(plugindir)/callsite.so' \
	    --libdir '$(abs_builddir)/stage$(libdir)' \
	    --includedir '$(abs_builddir)/stage$(includedir)' $(BENCH_FLAGS)
.PHONY: bench

# Not the folder itself: its name is also the target above, which `make dist` would then run.
EXTRA_DIST += $(srcdir)/bench/*.py bench/harness bench/programs bench/sections
CLEAN_FOLDERS += bench-work

# For bench/profile_scale.py.
bench: bench/symbolize
EXTRA_PROGRAMS = bench/symbolize
CLEANFILES += bench/symbolize
bench_symbolize_SOURCES = bench/harness/symbolize.c
bench_symbolize_LDADD = profile/libprofile.a runtime/libregion.a $(LIBDW_LIBS)
