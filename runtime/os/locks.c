#include "runtime/os/locks.h"

#include <pthread.h>

/* A lock is held for less time than it takes to go to sleep. */
#define TRIES_BEFORE_SLEEP 64

/* The kernel zeroes this page in a child, and all zero is glibc's PTHREAD_MUTEX_INITIALIZER. */
static struct lock_page {
    struct {
        _Alignas(LINE_SIZE) pthread_mutex_t mutex;
    } locks[LOCK_COUNT];
    bool survives_fork;
} * page;

static THREAD_LOCAL unsigned locks_taken; /* In the checked build: a bit for each. */

bool locks_start(void)
{
    page = kernel_map(sizeof *page);
    if (!page)
        return false;
    kernel_advise(page, kernel_page_size(), MADV_WIPEONFORK);
    page->survives_fork = true;
    return true;
}

/* Emulators and sandboxes may ignore the advice. */
static void free_locks_in_child(void)
{
    if (page && page->survives_fork)
        *page = (struct lock_page){.survives_fork = true};
}

/* Not left to the first allocation, which may be made inside a fork handler. */
__attribute__((constructor)) static void register_fork_handler(void)
{
    pthread_atfork(NULL, NULL, free_locks_in_child);
}

void lock(enum lock which)
{
    ASSERT(locks_taken >> which == 0);
    if (CHECKED)
        locks_taken |= 1U << which;
    for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++) {
        if (likely(pthread_mutex_trylock(&page->locks[which].mutex) == 0))
            return;
        pause_processor();
    }
    pthread_mutex_lock(&page->locks[which].mutex);
}

void unlock(enum lock which)
{
    ASSERT(locks_taken >> which & 1);
    if (CHECKED)
        locks_taken &= ~(1U << which);
    pthread_mutex_unlock(&page->locks[which].mutex);
}
