/* What the plan means for one call in optimized code. */
#ifndef CALLSITE_PLUGIN_FRAMES_VERDICT_H
#define CALLSITE_PLUGIN_FRAMES_VERDICT_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/inline_stack.h"

struct verdict {
    /* The choice that holds for what is allocated at or under the call. */
    choice decided;
    /* The frame that makes it, or null when the caller is a clone that was made for it. */
    const listed_call *chosen;
    /* Nothing here decides, and the call leads to something that a caller may make cold. */
    bool follows_context;
};

/* `stack` is a call's inline stack, and `inherited` the choice that its caller was cloned for. */
verdict judge(const std::vector<source_frame> &stack, choice inherited);

/* The HINT_POLLUTION that holds for what is allocated at or under a call, unless that is cold. */
unsigned long pollution_hint(const std::vector<source_frame> &stack);

/* The hint that a site with this stack gets. */
unsigned long hint_for(const std::vector<source_frame> &stack, const verdict &judged);

/* Whether training saw few allocations with this stack, or none. */
bool ran_seldom(const std::vector<source_frame> &stack);

/* Whether the context word could matter to a call that is not itself a site. */
bool may_allocate(const gcall *call);

/* The choice that `function` was cloned for, which also holds for the clone's own clones. A
 * function is cloned for one choice at most. */
choice cloned_for(tree function);
void mark_clone(tree function, choice decided);

/* "cold" or "notcold". */
const char *choice_name(choice decided);

#endif
