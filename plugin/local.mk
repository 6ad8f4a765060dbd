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

plugin_callsite_so_SOURCES = plugin/main.cc plugin/passes.cc plugin/passes.h \
	plugin/rewrite/guesses.cc plugin/rewrite/guesses.h plugin/rewrite/hooks.cc plugin/rewrite/hooks.h \
	plugin/rewrite/plain_wrappers.cc plugin/rewrite/plain_wrappers.h plugin/rewrite/inline_paths.cc \
	plugin/rewrite/inline_paths.h plugin/rewrite/passes.h plugin/rewrite/pointer_flow.cc \
	plugin/rewrite/pointer_flow.h plugin/rewrite/prefetch_pass.cc \
	plugin/rewrite/rewrite_pass.cc plugin/rewrite/shortcut.cc \
	plugin/rewrite/shortcut.h plugin/rewrite/site.cc plugin/rewrite/site.h \
	plugin/rewrite/wrappers.cc plugin/rewrite/wrappers.h \
	plugin/contexts/call_list_pass.cc plugin/contexts/clone_pass.cc \
	plugin/contexts/context_pass.cc plugin/contexts/distinct_calls.cc plugin/contexts/passes.h \
	plugin/contexts/plan_source.cc plugin/contexts/plan_source.h \
	plugin/contexts/profile_dependency.cc plugin/contexts/thunk_passes.cc \
	plugin/training/accesses.cc plugin/training/accesses.h plugin/training/call_table.h \
	plugin/training/call_table_pass.cc \
	plugin/training/instrument_pass.cc plugin/training/passes.h plugin/training/tail_calls.cc \
	plugin/training/unit_record.cc plugin/training/unit_record.h \
	plugin/notes/elf_note.cc plugin/notes/elf_note.h plugin/notes/outcome_notes.cc \
	plugin/notes/outcome_notes.h plugin/notes/remarks.cc plugin/notes/remarks.h \
	plugin/notes/mixed_stages.cc plugin/notes/mixed_stages.h \
	plugin/notes/site_notes.cc plugin/notes/site_notes.h \
	plugin/frames/call_list.h plugin/frames/inline_stack.cc plugin/frames/inline_stack.h \
	plugin/frames/profile_library.h plugin/frames/verdict.cc plugin/frames/verdict.h \
	plugin/gimple/allocators.cc plugin/gimple/allocators.h plugin/gimple/calls.cc \
	plugin/gimple/calls.h plugin/gimple/code_builder.cc plugin/gimple/code_builder.h \
	plugin/gimple/context_word.cc plugin/gimple/context_word.h plugin/gimple/exemptions.cc \
	plugin/gimple/exemptions.h plugin/gimple/references.cc plugin/gimple/references.h \
	plugin/gimple/symbols.cc plugin/gimple/symbols.h \
	plugin/compiler/arguments.cc plugin/compiler/arguments.h plugin/compiler/gcc_compat.h \
	plugin/compiler/version.cc plugin/compiler/version.h
