bin_PROGRAMS += tool/callsite
tool_callsite_CPPFLAGS = $(AM_CPPFLAGS) $(LIBDW_CFLAGS) $(JANSSON_CFLAGS) $(ZLIB_CFLAGS)
tool_callsite_CPPFLAGS += $(XXHASH_CFLAGS)
# libstdc++ provides the demangler.
tool_callsite_LDADD = profile/libprofile.a $(LIBDW_LIBS) $(JANSSON_LIBS) $(ZLIB_LIBS)
tool_callsite_LDADD += $(XXHASH_LIBS) -lstdc++ -lm
tool_callsite_SOURCES = tool/main.c tool/commands.def
tool_callsite_SOURCES += tool/base/command.c tool/base/command.h
tool_callsite_SOURCES += tool/base/printable.c tool/base/printable.h
tool_callsite_SOURCES += tool/base/quantity.c tool/base/quantity.h
tool_callsite_CPPFLAGS += -DBINDIR='"$(bindir)"' -DLIBDIR='"$(libdir)"'
tool_callsite_CPPFLAGS += -DINCLUDEDIR='"$(includedir)"'
tool_callsite_SOURCES += tool/base/string_list.c tool/base/string_list.h
tool_callsite_SOURCES += tool/toolchain/installation.c tool/toolchain/installation.h
tool_callsite_SOURCES += tool/toolchain/compiler.c tool/toolchain/compiler.h
tool_callsite_SOURCES += tool/toolchain/plugin_options.c tool/toolchain/plugin_options.h
tool_callsite_SOURCES += tool/toolchain/flags.c
tool_callsite_SOURCES += tool/base/files.c tool/base/files.h
tool_callsite_SOURCES += tool/shims/driver_line.c tool/shims/driver_line.h
tool_callsite_SOURCES += tool/shims/redirect.c tool/shims/redirect.h
tool_callsite_SOURCES += tool/shims/scripts.c tool/shims/scripts.h
tool_callsite_SOURCES += tool/shims/session.c tool/shims/session.h
tool_callsite_SOURCES += tool/shims/shim.c tool/shims/shim.h
tool_callsite_SOURCES += tool/shims/shlibdeps.c tool/shims/shlibdeps.h
tool_callsite_SOURCES += tool/shims/summary.c tool/shims/summary.h
tool_callsite_SOURCES += tool/shims/build.c
tool_callsite_SOURCES += tool/view/view.c tool/view/view.h
tool_callsite_SOURCES += tool/view/show.c
tool_callsite_SOURCES += tool/diff/diff.c tool/diff/pairing.c tool/diff/pairing.h
tool_callsite_SOURCES += tool/export/export.c tool/export/pprof.c tool/export/pprof.h
tool_callsite_SOURCES += tool/process/regions.c tool/process/footprint.c tool/process/footprint.h
tool_callsite_SOURCES += tool/pgo/pgo.c tool/pgo/stages.c tool/pgo/stages.h
tool_callsite_SOURCES += tool/pgo/clean.c tool/pgo/clean.h
tool_callsite_SOURCES += tool/pgo/job.c tool/pgo/job.h
tool_callsite_SOURCES += tool/pgo/verdict.c tool/pgo/verdict.h
include tool/report/local.mk
tool_callsite_SOURCES += tool/merge/merge.c tool/merge/merge_inputs.c tool/merge/merge_inputs.h
tool_callsite_SOURCES += tool/inspect/inspect.c
tool_callsite_SOURCES += tool/inspect/site_table.c tool/inspect/site_table.h
tool_callsite_SOURCES += tool/inspect/audit.c tool/inspect/audit.h tool/inspect/inspect_profile.c tool/inspect/inspect_profile.h
tool_callsite_LDADD += runtime/libregion.a
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = tool/completion/callsite
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = tool/completion/_callsite
