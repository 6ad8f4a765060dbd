/* Where decisions come from: the profile of `use=`, or the seed of `random-hints=`. */
#ifndef CALLSITE_PLAN_SOURCE_H
#define CALLSITE_PLAN_SOURCE_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/call_list.h"

struct function_guidance {
    std::vector<call_guidance> calls;
    std::vector<call_key> unmatched;
};

/* False under `generate`, at link time, and when the profile is unusable. */
bool has_plan();

bool plan_knows(const library::function &source);

/* Gives guidance to each of the current function's calls; it is empty when there is no plan. */
function_guidance guide_calls(const library::function &source,
                              const std::vector<library::call> &calls);

#endif
