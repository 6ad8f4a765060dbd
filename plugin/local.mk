plugin_PROGRAMS += plugin/callsite.so

# The plugin needs no library but libc, and exports only what GCC looks up.
plugin_callsite_so_CPPFLAGS = $(AM_CPPFLAGS) -isystem $(GCC_PLUGIN_INCLUDE)
plugin_callsite_so_CXXFLAGS = $(AM_CXXFLAGS) -fno-rtti -fno-exceptions
plugin_callsite_so_LDFLAGS = -shared -static-libstdc++ -static-libgcc -Wl,--gc-sections \
	-Wl,--as-needed -Wl,--version-script=$(srcdir)/plugin/exports.map
plugin_callsite_so_LDADD = profile/libprofile.a
plugin_callsite_so_LINK = OBJCOPY='$(OBJCOPY)' $(SHELL) $(srcdir)/plugin/link.sh $@ \
	'$(CXX) $(CXXFLAGS) $(plugin_callsite_so_LDFLAGS) $(LDFLAGS)'
EXTRA_plugin_callsite_so_DEPENDENCIES = plugin/exports.map plugin/link.sh
EXTRA_DIST += plugin/exports.map plugin/link.sh

plugin_callsite_so_SOURCES = plugin/main.cc plugin/passes.h plugin/gcc_compat.h
plugin_callsite_so_SOURCES += plugin/version.cc plugin/version.h
plugin_callsite_so_SOURCES += plugin/allocators.cc plugin/allocators.h
plugin_callsite_so_SOURCES += plugin/arguments.cc plugin/arguments.h
plugin_callsite_so_SOURCES += plugin/code_builder.cc plugin/code_builder.h
plugin_callsite_so_SOURCES += plugin/guarded_call.cc plugin/guarded_call.h
plugin_callsite_so_SOURCES += plugin/remarks.cc plugin/remarks.h
plugin_callsite_so_SOURCES += plugin/rewrite_pass.cc
plugin_callsite_so_SOURCES += plugin/symbols.cc plugin/symbols.h
plugin_callsite_so_SOURCES += plugin/attributes.h plugin/profile_library.h
plugin_callsite_so_SOURCES += plugin/census.cc plugin/census.h
plugin_callsite_so_SOURCES += plugin/frames.cc plugin/frames.h
plugin_callsite_so_SOURCES += plugin/call_table_pass.cc plugin/distinct_calls.cc
plugin_callsite_so_SOURCES += plugin/plan_source.cc plugin/plan_source.h
plugin_callsite_so_SOURCES += plugin/guidance.cc plugin/guidance.h plugin/context_pass.cc
plugin_callsite_so_SOURCES += plugin/outcome_notes.cc plugin/outcome_notes.h
plugin_callsite_so_SOURCES += plugin/clone_pass.cc
plugin_callsite_so_SOURCES += plugin/thunks.cc
plugin_callsite_so_SOURCES += plugin/bypass.cc plugin/bypass.h
plugin_callsite_so_SOURCES += plugin/exemptions.cc plugin/exemptions.h
plugin_callsite_so_SOURCES += plugin/hints.cc plugin/hints.h
plugin_callsite_so_SOURCES += plugin/inline_paths.cc plugin/inline_paths.h
plugin_callsite_so_SOURCES += plugin/pointer_flow.cc plugin/pointer_flow.h
plugin_callsite_so_SOURCES += plugin/releases.cc plugin/releases.h
plugin_callsite_so_SOURCES += plugin/site.cc plugin/site.h
plugin_callsite_so_SOURCES += plugin/site_notes.cc plugin/site_notes.h
plugin_callsite_so_SOURCES += plugin/wrappers.cc plugin/wrappers.h
plugin_callsite_so_SOURCES += plugin/instrument_accesses.cc plugin/instrument_accesses.h
plugin_callsite_so_SOURCES += plugin/instrument_unit.cc plugin/instrument_unit.h
plugin_callsite_so_SOURCES += plugin/instrument_pass.cc
plugin_callsite_so_SOURCES += plugin/cache_marker.cc
