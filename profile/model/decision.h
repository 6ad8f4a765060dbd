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

enum choice { CHOICE_NONE, CHOICE_COLD, CHOICE_NOTCOLD };

enum lifetime { LIFETIME_MIXED, LIFETIME_SHORT, LIFETIME_LONG };

/* What the notcold contexts through one call have in common. */
struct preset {
    enum lifetime lifetime;
    bool hot;       /* Long-lived, and among the most densely accessed. */
    bool grows;     /* Most objects are enlarged by realloc. */
    bool seldom;    /* It allocates too little for inline code to pay. */
    uint8_t volume; /* The base-2 logarithm of the bytes alive in one run, cold ones included. */
};

struct decision {
    enum choice choice;
    /* The call lies between a chosen call of that kind and an allocation which that call decides.
     * The allocator's call counts as lying between; the chosen call does not. */
    bool carries_cold;
    bool carries_notcold;
    /* What is allocated under this call pollutes; or the call lies between such a one and the
     * allocation, as above. */
    enum pollution pollutes;
    bool carries_pollution;
    struct preset preset;
    struct prefetch prefetch; /* All that is decided for a load. */
};

struct planned_call {
    struct call call;
    struct decision decision;
};

#endif
