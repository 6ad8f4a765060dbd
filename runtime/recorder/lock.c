#include "runtime/recorder/lock.h"

#include <errno.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SPINS = 2000, YIELDS = SPINS + 50, NAPS = YIELDS + 20000, NAP_NANOSECONDS = 100000 };

static void nap(void)
{
    const int saved_errno = errno;
    /* libc's nanosleep is a cancellation point, and malloc must not be one. */
    syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    errno = saved_errno;
}

bool lock_wait(struct lock *lock, bool patient)
{
    for (unsigned long attempt = 0; patient || attempt < NAPS; attempt++) {
        if (!atomic_load_explicit(&lock->owner, memory_order_relaxed) && lock_try(lock))
            return true;
        if (attempt >= YIELDS)
            nap();
        else if (attempt >= SPINS)
            sched_yield();
    }
    return false;
}

void signals_block(sigset_t *before)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, before);
}

void signals_restore(const sigset_t *before)
{
    pthread_sigmask(SIG_SETMASK, before, NULL);
}
