/* The plan: what the compiler does at each call, derived from a profile's contexts.
 *
 * A few calls are chosen, as cold or as notcold. An allocation is cold when the innermost chosen
 * call on its stack is a cold one. The call of the allocator may itself be chosen; if it is not,
 * but carries cold, the site follows the context word. Allocations in code that was not rebuilt
 * always follow it.
 */
#ifndef CALLSITE_PROFILE_MODEL_DECISION_H
#define CALLSITE_PROFILE_MODEL_DECISION_H

#include "profile/model/profile.h"

#ifdef __cplusplus
extern "C" {
#endif

enum choice { CHOICE_NONE, CHOICE_COLD, CHOICE_NOTCOLD };

enum lifetime { LIFETIME_MIXED, LIFETIME_SHORT, LIFETIME_LONG };

/* What the notcold contexts through one call have in common. */
struct preset {
    enum lifetime lifetime;
    bool hot;       /* Long-lived, and among the most densely accessed. */
    bool grows;     /* Most objects are enlarged by realloc. */
    uint8_t volume; /* The base-2 logarithm of the bytes alive in one run, cold ones included. */
};

struct decision {
    enum choice choice;
    /* The call lies between a chosen call of that kind and an allocation which that call decides.
     * The allocator's call counts as lying between; the chosen call does not. */
    bool carries_cold;
    bool carries_notcold;
    struct preset preset;
};

/* Returns one decision for each of the profile's frames, to be released with free. The result
 * depends on what the profile holds, never on the order in which that was added. */
struct decision *plan_choose(const struct profile *profile);

/* A folded cycle keeps no order among its calls, so one that holds both choices goes either way. */
enum fate { FATE_NOTCOLD, FATE_COLD, FATE_EITHER };

/* Where a context's objects go under `decisions`, one for each frame. To ask about a build that
 * applied only some of them, zero the rest. */
enum fate plan_fate(const struct profile *profile, const struct decision *decisions,
                    const struct context *context);

/* A stored plan, as the compiler reads it: one function at a time, at a cost that does not grow
 * with the profile. */
struct plan;

struct planned_call {
    struct call call;
    struct decision decision;
};

/* Returns NULL on failure. A profile that stores no plan, as one written by hand, is planned here.
 */
struct plan *plan_open(const char *path, struct failure *failure);
void plan_close(struct plan *plan);

/* Finds a function's calls that lie on any context; `count` is 0 for an unknown function. They
 * stay valid until plan_close. Returns false if that part of the file is damaged. */
bool plan_find(struct plan *plan, const char *name, const char *unit,
               const struct planned_call **calls, size_t *count, struct failure *failure);

#define MATCH_NONE SIZE_MAX

/* Aligns all of a function's calls, as its source stands now, with the planned ones. `matches[i]`
 * becomes the index of the planned call that `current[i]` is, or MATCH_NONE where that is not
 * safe to say. */
void plan_match(const struct planned_call *planned, size_t planned_count,
                const struct call *current, size_t current_count, size_t *matches);

#ifdef __cplusplus
}
#endif

#endif
