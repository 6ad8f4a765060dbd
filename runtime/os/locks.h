/* The runtime's locks. A thread that holds one takes only later ones.
 *
 * fork holds none of them. It could only do so from a handler, which runs before the program's
 * older handlers and stdio have taken theirs, and that deadlocks. Instead, a child finds every lock
 * free, and the data as it stood at some instant. So what a lock guards is changed in an order in
 * which stopping at any point loses some memory and does no other harm. */
#ifndef CALLSITE_LOCKS_H
#define CALLSITE_LOCKS_H

#include "runtime/os/kernel.h"

enum lock {
    LOCK_UPKEEP,
    LOCK_SITES,
    LOCK_HEAPS,
    LOCK_MAPPINGS,
    LOCK_PAGES,
    LOCK_COLOURS,
    LOCK_METADATA,
    LOCK_COLD_FILES, /* Held only with all signals blocked. */
    LOCK_COUNT
};

/* Precedes the use of any lock. False if there is no memory. */
bool locks_start(void);

void lock(enum lock which);
bool try_lock(enum lock which);
void unlock(enum lock which);

/* A number that starts at 0 in every process, a child too. */
_Atomic size_t *locks_count_since_fork(void);

/* A child that sees a store which follows this call sees those that precede it. */
static inline void keep_order_for_fork(void)
{
    atomic_signal_fence(memory_order_seq_cst);
}

#endif
