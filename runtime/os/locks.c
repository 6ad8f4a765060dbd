#include "runtime/os/locks.h"

#include <pthread.h>

THREAD_LOCAL unsigned reentry_depth;
static THREAD_LOCAL bool forking;
#if CHECKED
THREAD_LOCAL unsigned locks_taken;
#endif

/* All zero is glibc's PTHREAD_MUTEX_INITIALIZER. */
static pthread_mutex_t mutexes[LOCK_COUNT];

void lock(enum lock which)
{
    if (forking)
        return;
    ASSERT(locks_taken >> which == 0);
    pthread_mutex_lock(&mutexes[which]);
    if (CHECKED)
        locks_taken |= 1U << which;
}

void unlock(enum lock which)
{
    if (forking)
        return;
    ASSERT(locks_taken >> which & 1);
    if (CHECKED)
        locks_taken &= ~(1U << which);
    pthread_mutex_unlock(&mutexes[which]);
}

static void before_fork(void)
{
    for (int which = 0; which < LOCK_COUNT; which++)
        lock(which);
    forking = true;
    reentry_depth++;
}

static void after_fork(void)
{
    reentry_depth--;
    forking = false;
    for (int which = 0; which < LOCK_COUNT; which++)
        unlock(which);
}

void locks_guard_fork(void)
{
    pthread_atfork(before_fork, after_fork, after_fork);
}

bool locks_held_for_fork(void)
{
    return forking;
}
