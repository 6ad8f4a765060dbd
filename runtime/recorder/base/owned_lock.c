#include "runtime/recorder/base/owned_lock.h"

enum { SPINS = 2000, YIELDS = SPINS + 50, NAPS = YIELDS + 20000, NAP_NANOSECONDS = 100000 };

bool lock_wait(struct owned_lock *lock, bool patient)
{
    for (unsigned long attempt = 0; patient || attempt < NAPS; attempt++) {
        if (!relaxed_load(&lock->owner) && lock_try(lock))
            return true;
        if (attempt >= SPINS)
            kernel_pause(attempt >= YIELDS ? NAP_NANOSECONDS : 0);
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
