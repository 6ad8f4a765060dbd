/* A lock that knows its owner. A signal handler that must write the profile can then tell the
 * lock that its own thread holds from those it may wait for. */
#ifndef CALLSITE_RECORDER_LOCK_H
#define CALLSITE_RECORDER_LOCK_H

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/single_threaded.h>

struct lock {
    const void *_Atomic owner;
};

static inline bool lock_try(struct lock *lock)
{
    const void *nobody = NULL;
    return atomic_compare_exchange_strong(&lock->owner, &nobody, __builtin_thread_pointer());
}

/* Takes the lock. Unless `patient`, gives up after some seconds and returns false. */
bool lock_wait(struct lock *lock, bool patient);

static inline void lock_take(struct lock *lock)
{
    if (__libc_single_threaded) {
        atomic_store_explicit(&lock->owner, __builtin_thread_pointer(), memory_order_relaxed);
        atomic_signal_fence(memory_order_seq_cst);
    } else if (!lock_try(lock)) {
        lock_wait(lock, true);
    }
}

static inline void lock_release(struct lock *lock)
{
    atomic_store_explicit(&lock->owner, NULL, memory_order_release);
}

static inline bool lock_is_mine(const struct lock *lock)
{
    return atomic_load_explicit(&lock->owner, memory_order_relaxed) == __builtin_thread_pointer();
}

/* Keeps handlers out of the calling thread, until `before` goes to signals_restore. */
void signals_block(sigset_t *before);
void signals_restore(const sigset_t *before);

#endif
