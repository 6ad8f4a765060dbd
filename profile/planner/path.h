/* A path is what a context offers to the planner: its calls that can be chosen, innermost first.
 *
 * A group is one call, or all the calls on one cycle. Groups keep their order on every real
 * stack; the calls within a group do not.
 */
#ifndef CALLSITE_PROFILE_PLANNER_PATH_H
#define CALLSITE_PROFILE_PLANNER_PATH_H

#include "profile/model/decision.h"

enum role {
    ROLE_NONE,   /* In code that was not rebuilt. */
    ROLE_CALLER, /* Once chosen it is a context call, with code round it to set the context word. */
    ROLE_SITE,   /* A call of the allocator. Choosing it is free. */
};

struct step {
    uint32_t frame : 31;
    uint32_t tied : 1; /* In one group with the step before. */
};

struct path {
    const struct step *steps;
    uint32_t length;
};

/* The role of a frame that lies at `position` in some context. */
enum role frame_role(const struct profile *profile, uint32_t frame, uint32_t position);

/* Fills `steps`, which has room for the context's depth. `roles` holds each frame's role, or is
 * NULL to have them worked out. */
struct path path_trace(const struct profile *profile, const struct context *context,
                       const uint8_t *roles, struct step *steps);

static inline uint32_t group_end(struct path path, uint32_t position)
{
    do
        position++;
    while (position < path.length && path.steps[position].tied);
    return position;
}

/* A folded cycle keeps no order among its calls, so one that holds both choices goes either way. */
enum fate { FATE_NOTCOLD, FATE_COLD, FATE_EITHER };

/* The innermost group that holds a chosen call, which is the one that decides. */
struct decider {
    enum fate fate;
    uint32_t end; /* The position after that group, or 0 if nothing is chosen. */
};

struct decider path_decider(struct path path, const struct decision *decisions);

/* Where a context's objects go under `decisions`, one for each frame. To ask about a build that
 * applied only some of them, zero the rest. */
enum fate plan_fate(const struct profile *profile, const struct decision *decisions,
                    const struct context *context);

#endif
