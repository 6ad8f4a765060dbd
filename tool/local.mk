bin_PROGRAMS += tool/callsite
tool_callsite_CPPFLAGS = $(AM_CPPFLAGS) $(LIBDW_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS)
tool_callsite_CPPFLAGS += $(XXHASH_CFLAGS)
# libstdc++ provides the demangler.
tool_callsite_LDADD = profile/libprofile.a $(LIBDW_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS)
tool_callsite_LDADD += $(XXHASH_LIBS) -lstdc++ -lm
tool_callsite_SOURCES = tool/main.c tool/commands.def
tool_callsite_SOURCES += tool/command.c tool/command.h
tool_callsite_SOURCES += tool/text.c tool/text.h
tool_callsite_SOURCES += tool/units.c tool/units.h
tool_callsite_CPPFLAGS += -DBINDIR='"$(bindir)"' -DLIBDIR='"$(libdir)"'
tool_callsite_CPPFLAGS += -DINCLUDEDIR='"$(includedir)"'
tool_callsite_SOURCES += tool/words.c tool/words.h
tool_callsite_SOURCES += tool/installation.c tool/installation.h
tool_callsite_SOURCES += tool/compiler.c tool/compiler.h
tool_callsite_SOURCES += tool/plugin_options.c tool/plugin_options.h
tool_callsite_SOURCES += tool/flags.c
tool_callsite_SOURCES += tool/files.c tool/files.h
tool_callsite_SOURCES += tool/shims/driver_line.c tool/shims/driver_line.h
tool_callsite_SOURCES += tool/shims/redirect.c tool/shims/redirect.h
tool_callsite_SOURCES += tool/shims/scripts.c tool/shims/scripts.h
tool_callsite_SOURCES += tool/shims/session.c tool/shims/session.h
tool_callsite_SOURCES += tool/shims/shim.c tool/shims/shim.h
tool_callsite_SOURCES += tool/shims/shlibdeps.c tool/shims/shlibdeps.h
tool_callsite_SOURCES += tool/shims/summary.c tool/shims/summary.h
tool_callsite_SOURCES += tool/build.c
tool_callsite_SOURCES += tool/view.c tool/view.h
tool_callsite_SOURCES += tool/show.c
tool_callsite_SOURCES += tool/diff/diff.c tool/diff/pairing.c tool/diff/pairing.h
tool_callsite_SOURCES += tool/export/export.c tool/export/pprof.c tool/export/pprof.h
tool_callsite_SOURCES += tool/regions.c tool/footprint.c tool/footprint.h
tool_callsite_SOURCES += tool/pgo/pgo.c tool/pgo/cycle.c tool/pgo/cycle.h
tool_callsite_SOURCES += tool/pgo/clean.c tool/pgo/clean.h
tool_callsite_SOURCES += tool/pgo/job.c tool/pgo/job.h
tool_callsite_SOURCES += tool/pgo/verdict.c tool/pgo/verdict.h
include tool/report/local.mk
tool_callsite_SOURCES += tool/merge.c tool/merge_inputs.c tool/merge_inputs.h
tool_callsite_SOURCES += tool/inspect.c
tool_callsite_SOURCES += tool/site_table.c tool/site_table.h
tool_callsite_SOURCES += tool/audit.c tool/audit.h tool/inspect_profile.c tool/inspect_profile.h
tool_callsite_LDADD += runtime/libregion.a
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = tool/completion/callsite
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = tool/completion/_callsite
