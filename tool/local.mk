bin_PROGRAMS += tool/callsite
tool_callsite_SOURCES = tool/main.c
tool_callsite_CPPFLAGS = $(AM_CPPFLAGS) $(LIBDW_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS) \
	$(XXHASH_CFLAGS) -DBINDIR='"$(bindir)"' -DLIBDIR='"$(libdir)"' -DINCLUDEDIR='"$(includedir)"'
# libstdc++ provides the demangler.
tool_callsite_LDADD = tool/libcommands.a profile/libprofile.a runtime/libregion.a \
	$(LIBDW_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS) $(XXHASH_LIBS) -lstdc++ -lm

# All but main, so that unit tests can link it too.
noinst_LIBRARIES += tool/libcommands.a
tool_libcommands_a_CPPFLAGS = $(tool_callsite_CPPFLAGS)
tool_libcommands_a_SOURCES = \
	tool/base/command.c tool/base/command.h tool/base/files.c tool/base/files.h \
	tool/base/printable.c tool/base/printable.h tool/base/quantity.c tool/base/quantity.h \
	tool/base/string_list.c tool/base/string_list.h \
	tool/toolchain/compiler.c tool/toolchain/compiler.h tool/toolchain/flags.c \
	tool/toolchain/gcc_counts.c tool/toolchain/gcc_counts.h \
	tool/toolchain/gcc_pgo.c tool/toolchain/gcc_pgo.h \
	tool/toolchain/installation.c tool/toolchain/installation.h \
	tool/toolchain/plugin_options.c tool/toolchain/plugin_options.h \
	tool/process/activity.c tool/process/activity.h \
	tool/process/children.c tool/process/children.h tool/process/family.c tool/process/family.h \
	tool/process/footprint.c tool/process/footprint.h tool/process/regions.c \
	tool/live/asking.c tool/live/asking.h tool/live/balance.c tool/live/balance.h \
	tool/live/code_names.c tool/live/code_names.h tool/live/record.c tool/live/release.c \
	tool/live/stats.c \
	tool/view/advice.c tool/view/advice.h tool/view/conversion.c tool/view/conversion.h \
	tool/view/key_frames.c tool/view/key_frames.h tool/view/outcome.c tool/view/outcome.h \
	tool/view/polluting.c tool/view/polluting.h \
	tool/view/prefetched.c tool/view/prefetched.h tool/view/shortfall.c tool/view/shortfall.h \
	tool/view/show.c tool/view/show_json.c tool/view/show_json.h \
	tool/view/view.c tool/view/view.h \
	tool/merge/merge.c tool/merge/merge_inputs.c tool/merge/merge_inputs.h \
	tool/merge/merge_rule.c tool/merge/merge_rule.h \
	tool/shims/build.c tool/shims/driver_line.c tool/shims/driver_line.h \
	tool/shims/counting.c tool/shims/counting.h \
	tool/shims/distcc.c tool/shims/distcc.h tool/shims/leftovers.c tool/shims/leftovers.h \
	tool/shims/linked_sites.c tool/shims/linked_sites.h \
	tool/shims/redirect.c tool/shims/redirect.h tool/shims/scripts.c tool/shims/scripts.h \
	tool/shims/session.c tool/shims/session.h tool/shims/shim.c tool/shims/shim.h \
	tool/shims/shlibdeps.c tool/shims/shlibdeps.h tool/shims/summary.c tool/shims/summary.h \
	tool/inspect/audit.c tool/inspect/audit.h tool/inspect/inspect.c \
	tool/inspect/inspect_profile.c tool/inspect/inspect_profile.h \
	tool/inspect/site_table.c tool/inspect/site_table.h \
	tool/diff/diff.c tool/diff/pairing.c tool/diff/pairing.h \
	tool/export/export.c tool/export/pprof.c tool/export/pprof.h \
	tool/report/assets.h tool/report/page_data.c tool/report/page_data.h tool/report/report.c \
	tool/pgo/pgo.c \
	tool/pgo/allocators.c tool/pgo/allocators.h tool/pgo/binaries.c tool/pgo/binaries.h \
	tool/pgo/clean.c tool/pgo/clean.h tool/pgo/crowd.c tool/pgo/crowd.h \
	tool/pgo/findings.c tool/pgo/findings.h tool/pgo/job.c tool/pgo/job.h \
	tool/pgo/progress.c tool/pgo/progress.h tool/pgo/race.c tool/pgo/race.h \
	tool/pgo/recipe.c tool/pgo/recipe.h tool/pgo/stages.c tool/pgo/stages.h \
	tool/pgo/telling.c tool/pgo/telling.h tool/pgo/trial.c tool/pgo/trial.h \
	tool/pgo/verdict.c tool/pgo/verdict.h tool/pgo/watch.c tool/pgo/watch.h
include tool/report/local.mk

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = tool/completion/callsite
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = tool/completion/_callsite
