/* This folder lists the calls in the source, matches them with a plan, and carries the plan's
 * choices down to the sites. */
#ifndef CALLSITE_PLUGIN_CONTEXTS_PASSES_H
#define CALLSITE_PLUGIN_CONTEXTS_PASSES_H

void show_profile_to_build_tools();
void open_plan();
void list_source_calls();
void scope_thunk_calls();
void warn_if_stale();
void clone_chains();
void stop_inlining_in_thunks();
void keep_decisions_apart();
void carry_choices();
void record_outcomes();

#endif
