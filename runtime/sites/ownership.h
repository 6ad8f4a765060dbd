/* Whether the runtime serves this process, and which of its sites. It serves only if malloc and
 * free are its own and it displaces nothing but the C library; otherwise it steps aside, and its
 * functions hand every call to the next allocator. It never calls an allocator to identify it. */
#ifndef CALLSITE_OWNERSHIP_H
#define CALLSITE_OWNERSHIP_H

#include "runtime/os/kernel.h"
#include "runtime/others/delegate.h"
#include "runtime/others/symbols.h"

struct ownership {
    _Atomic bool serving;
    /* Some module replaces a form of operator new or delete. */
    bool replaced_operators;
    /* A later library defines some function that the runtime does. */
    bool hides_functions;
};

extern struct ownership ownership __attribute__((visibility("hidden")));

const struct delegate *ownership_decide(void);

/* The allocator that must make this thread's next allocation, or NULL if the runtime does. The
 * first call starts the runtime. */
static inline const struct delegate *current_delegate(void)
{
    bool serving = atomic_load_explicit(&ownership.serving, memory_order_acquire);
    return likely(serving) ? NULL : ownership_decide();
}

/* Whether neither the runtime nor the recorder makes this thread's next allocation. */
static inline bool steps_aside(void)
{
    const struct delegate *delegate = current_delegate();
    return delegate && delegate == delegate_next();
}

/* The definition that a call of the runtime's function must go to, or NULL if there is none: the
 * one that it would have reached without the runtime, if that has stepped aside or hides a
 * library's replacement. */
static inline void *ownership_rival(enum symbol symbol)
{
    bool aside = steps_aside();
    if (likely(!aside && !ownership.hides_functions))
        return NULL;
    const struct definitions *others = symbols_of(symbol);
    if (aside && others->missed)
        return others->missed;
    return aside || others->hidden ? others->next : NULL;
}

#define RIVAL(function) ((__typeof__(function) *)ownership_rival(SYMBOL_##function))

/* Sends later allocations to `delegate`, for good. Rewritten sites make their original call. */
void ownership_hand_over(const struct delegate *delegate);

/* The allocator that gets the pointers which the runtime did not allocate. */
const struct delegate *foreign_delegate(void);

/* Whether serving a site is the same as calling `callee`, the function that it used to call. */
bool ownership_accepts(const void *callee);

#endif
