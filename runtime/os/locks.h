/* The runtime's locks. All are held across fork, so that the child finds them free and their data
 * whole. A thread that holds one takes only later ones, and never calls jemalloc. */
#ifndef CALLSITE_LOCKS_H
#define CALLSITE_LOCKS_H

#include "runtime/os/kernel.h"

enum lock { LOCK_SITES, LOCK_HEAPS, LOCK_MAPPINGS, LOCK_RANGE, LOCK_METADATA, LOCK_COUNT };

void lock(enum lock which);
void unlock(enum lock which);

/* In the checked build: a bit for each lock that this thread has taken. */
extern THREAD_LOCAL unsigned locks_taken;

/* Call before jemalloc starts: its locks come first, and fork takes the newest handlers first. */
void locks_guard_fork(void);

/* Nonzero while a call to malloc on this thread would come from inside the runtime, jemalloc or
 * an older fork handler. The next allocator serves such a call. */
extern THREAD_LOCAL unsigned reentry_depth;

/* Whether this thread is in fork, and holds jemalloc's locks and the runtime's. */
bool locks_held_for_fork(void);

#endif
