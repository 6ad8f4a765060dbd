noinst_LIBRARIES += profile/libprofile.a
profile_libprofile_a_SOURCES = \
	profile/base/compare.h profile/base/failure.c profile/base/failure.h \
	profile/base/folder.c profile/base/folder.h profile/base/hash.c profile/base/hash.h \
	profile/base/hash_table.c profile/base/hash_table.h \
	profile/base/input.c profile/base/input.h profile/base/invariant.h \
	profile/base/memory.c profile/base/memory.h profile/base/output.c profile/base/output.h \
	profile/base/path.c profile/base/path.h profile/base/store.c profile/base/store.h \
	profile/model/counts.c profile/model/counts.h profile/model/decision.h \
	profile/model/fold.c profile/model/fold.h profile/model/goal.c profile/model/goal.h \
	profile/model/loads.c profile/model/loads.h \
	profile/model/pollution.c profile/model/pollution.h \
	profile/model/payoff.c profile/model/payoff.h profile/model/profile.c profile/model/profile.h \
	profile/planner/choose.c profile/planner/choose.h \
	profile/planner/cold_calls.c profile/planner/cold_calls.h \
	profile/planner/match.c profile/planner/match.h \
	profile/planner/path.c profile/planner/path.h \
	profile/planner/polluters.c profile/planner/polluters.h \
	profile/planner/presets.c profile/planner/presets.h \
	profile/planner/queue.c profile/planner/queue.h \
	profile/planner/settle.c profile/planner/settle.h \
	profile/planner/shields.c profile/planner/shields.h \
	profile/planner/tree.c profile/planner/tree.h \
	profile/planner/worth.c profile/planner/worth.h \
	profile/text/fields.c profile/text/fields.h profile/text/lines.c profile/text/lines.h \
	profile/text/load_lines.c profile/text/load_lines.h profile/text/order.c profile/text/order.h \
	profile/text/raw_reader.c profile/text/raw_reader.h \
	profile/text/reader.c profile/text/reader.h \
	profile/text/stored_plan.c profile/text/stored_plan.h \
	profile/text/syntax.c profile/text/syntax.h profile/text/writer.c profile/text/writer.h \
	profile/binary/binary_finder.c profile/binary/binary_finder.h \
	profile/binary/call_table.c profile/binary/call_table.h profile/binary/call_table_format.h \
	profile/binary/debug_info.c profile/binary/debug_info.h \
	profile/binary/elf_file.c profile/binary/elf_file.h \
	profile/binary/modules.c profile/binary/modules.h \
	profile/binary/outcome_format.c profile/binary/outcome_format.h \
	profile/binary/outcomes.c profile/binary/outcomes.h \
	profile/binary/site_notes.c profile/binary/site_notes.h profile/binary/site_notes_format.h \
	profile/binary/symbolizer.c profile/binary/symbolizer.h

# The same with its invariants asserted, for the unit tests.
check_LIBRARIES += profile/libchecked.a
profile_libchecked_a_SOURCES = $(profile_libprofile_a_SOURCES)
profile_libchecked_a_CPPFLAGS = $(AM_CPPFLAGS) -DCHECKED=1
