/* A lock that knows its owner. A signal handler that must write the profile can then tell the
 * lock that its own thread holds from those it may wait for. */
#ifndef CALLSITE_RECORDER_OWNED_LOCK_H
#define CALLSITE_RECORDER_OWNED_LOCK_H

#include <signal.h>
#include <sys/single_threaded.h>

#include "runtime/os/kernel.h"

struct owned_lock {
    const void *_Atomic owner;
};

static inline bool lock_try(struct owned_lock *lock)
{
    const void *nobody = NULL;
    return atomic_compare_exchange_strong(&lock->owner, &nobody, __builtin_thread_pointer());
}

/* Takes the lock. Unless `patient`, gives up after some seconds and returns false. */
bool lock_wait(struct owned_lock *lock, bool patient);

static inline void lock_take(struct owned_lock *lock)
{
    if (__libc_single_threaded) {
        ASSERT(!lock->owner);
        relaxed_store(&lock->owner, __builtin_thread_pointer());
        atomic_signal_fence(memory_order_seq_cst);
    } else if (!lock_try(lock)) {
        lock_wait(lock, true);
    }
}

static inline void lock_release(struct owned_lock *lock)
{
    atomic_store_explicit(&lock->owner, NULL, memory_order_release);
}

static inline bool lock_is_mine(const struct owned_lock *lock)
{
    return relaxed_load(&lock->owner) == __builtin_thread_pointer();
}

/* In a forked child: frees the lock, and says whether a thread that is gone held it. */
static inline bool lock_break(struct owned_lock *lock)
{
    return atomic_exchange(&lock->owner, NULL);
}

/* Keeps handlers out of the calling thread, until `before` goes to signals_restore. */
void signals_block(sigset_t *before);
void signals_restore(const sigset_t *before);

#endif
