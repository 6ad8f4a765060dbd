/* Where decisions come from: the profile of `use=`, or the seed of `random-hints=`. */
#ifndef CALLSITE_PLUGIN_CONTEXTS_PLAN_SOURCE_H
#define CALLSITE_PLUGIN_CONTEXTS_PLAN_SOURCE_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/call_list.h"

struct function_plan {
    std::vector<call_plan> calls;    /* One for each call in the source, in order. */
    std::vector<call_key> unmatched; /* Planned calls that are none of those. */
};

/* False under `generate`, at link time, and when the profile is unusable. */
bool has_plan();

bool plan_knows(const library::function &source);
bool plan_has_loads(const library::function &source);

/* What the plan says of each of the current function's calls, or of its loads; nothing when there
 * is no plan. */
using planner = function_plan(const library::function &source,
                              const std::vector<library::call> &calls);
planner plan_calls, plan_loads;

#endif
