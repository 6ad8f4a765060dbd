/* Keeps the recorder right across fork. A child is a run of its own, with its own clock, counts
 * and file.
 *
 * No lock is taken for a fork: _Fork and clone run no handler, and a handler runs before the
 * program's and stdio's locks are taken, whose holders may need to allocate. So a child can find
 * any lock held by a thread that is gone, and each `recover` function mends what its lock guards.
 */
#ifndef CALLSITE_RECORDER_PROCESS_H
#define CALLSITE_RECORDER_PROCESS_H

#include "runtime/recorder/objects/shard.h"

/* `in_child` runs in each child of fork, once the recorder is ready there. */
bool process_start(void (*in_child)(void));

/* The kernel zeroes this word in a child, which shows the forks that run no handlers. */
extern _Atomic int *process_id;
void process_become_child(void);

/* False in the child of vfork, which shares its parent's memory and has no profile. */
bool process_owns_recorder(void);

/* Marks the thread as `inside`. Returns false, and needs no process_leave, if it was already. */
static inline bool process_enter(void)
{
    if (this_thread.inside)
        return false;
    this_thread.inside = true;
    atomic_signal_fence(memory_order_seq_cst);
    if (*process_id <= 0)
        process_become_child();
    return true;
}

static inline void process_leave(void)
{
    atomic_signal_fence(memory_order_seq_cst);
    this_thread.inside = false;
}

/* For callers that a handler may leave by longjmp, and that therefore do not stay `inside`. */
static inline void process_notice_fork(void)
{
    if (*process_id <= 0 && process_enter())
        process_leave();
}

#endif
