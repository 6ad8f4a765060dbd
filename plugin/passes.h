/* The plugin's passes. Each file registers its own, and main.cc calls them in order. */
#ifndef CALLSITE_PASSES_H
#define CALLSITE_PASSES_H

#include "plugin/compiler/gcc_compat.h"

/* Places `pass` beside the first instance of GCC's pass named `reference`. Passes placed before
 * one reference run in the order in which they were placed. */
void place_pass(opt_pass *pass, pass_positioning_ops position, const char *reference);

/* Has GCC call `callback` at `event`. */
void on_event(plugin_event event, plugin_callback_func callback);

/* Keeps trees that the plugin holds between passes from GCC's garbage collector. */
tree keep_tree(tree node);

void register_cache_marker();
void register_call_table_passes();
void register_census_pass();
void register_clone_pass();
void register_context_pass();
void register_distinct_calls();
void register_instrument_pass();
void register_outcome_notes();
void register_plan_source();
void register_rewrite_pass();
void register_thunk_passes();

#endif
