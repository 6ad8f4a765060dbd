#include "runtime/os/locks.h"

#include <pthread.h>

/* A lock is held for less time than it takes to go to sleep. */
#define TRIES_BEFORE_SLEEP 64

/* Not the C library's mutex, whose functions a program may wrap. */
enum { FREE, HELD, AWAITED };

/* The kernel zeroes this page in a child. */
static struct lock_page {
    struct {
        _Alignas(LINE_SIZE) _Atomic uint32_t state;
    } locks[LOCK_COUNT];
    bool survives_fork;
} * page START_UP_DATA;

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
    _Atomic uint32_t *state = &page->locks[which].state;
    for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++) {
        uint32_t expected = FREE;
        if (likely(relaxed_load(state) == FREE &&
                   atomic_compare_exchange_weak(state, &expected, HELD)))
            return;
        pause_processor();
    }
    while (atomic_exchange(state, AWAITED) != FREE)
        kernel_wait(state, AWAITED);
}

void unlock(enum lock which)
{
    ASSERT(locks_taken >> which & 1);
    if (CHECKED)
        locks_taken &= ~(1U << which);
    if (unlikely(atomic_exchange(&page->locks[which].state, FREE) == AWAITED))
        kernel_wake_one(&page->locks[which].state);
}
