/* Whether the runtime serves this process, and which of its sites. It serves only if malloc and
 * free are its own and it displaces nothing but the C library; otherwise it steps aside, and its
 * functions hand every call to the next allocator. It never calls an allocator to identify it. */
#ifndef CALLSITE_OWNERSHIP_H
#define CALLSITE_OWNERSHIP_H

#include "runtime/os/delegate.h"
#include "runtime/os/locks.h"
#include "runtime/os/operator_forms.h"

struct ownership {
    _Atomic bool serving;
    /* Some module replaces a form of operator new or delete. */
    bool replaced_operators;
    /* If so: each form as it would be without the runtime, if start-up loaded one. */
    void *next_operators[FORM_COUNT];
};

extern struct ownership ownership __attribute__((visibility("hidden")));

const struct delegate *ownership_decide(void);

/* The allocator that must make this thread's next allocation, or NULL if the runtime does. The
 * first call starts the runtime. */
static inline const struct delegate *current_delegate(void)
{
    bool serving = atomic_load_explicit(&ownership.serving, memory_order_acquire);
    return likely(serving && !reentry_depth) ? NULL : ownership_decide();
}

/* Sends later allocations to `delegate`, for good. Rewritten sites make their original call. */
void ownership_hand_over(const struct delegate *delegate);

/* The allocator that gets the pointers which the runtime did not allocate. */
const struct delegate *foreign_delegate(void);

/* Whether serving a site is the same as calling `callee`, the function that it used to call. */
bool ownership_accepts(const void *callee);

#endif
