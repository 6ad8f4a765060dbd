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
    _Alignas(LINE_SIZE) _Atomic size_t count;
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

/* Not left to the first allocation, which may be made inside a fork handler. It comes before
 * the runtime's other handlers. */
__attribute__((constructor(101))) static void register_fork_handler(void)
{
    pthread_atfork(NULL, NULL, free_locks_in_child);
}

_Atomic size_t *locks_count_since_fork(void)
{
    return &page->count;
}

static void note_taken(enum lock which)
{
    ASSERT(locks_taken >> which == 0);
    if (CHECKED)
        locks_taken |= 1U << which;
}

static bool take_if_free(_Atomic uint32_t *state)
{
    uint32_t expected = FREE;
    return relaxed_load(state) == FREE && atomic_compare_exchange_strong(state, &expected, HELD);
}

void lock(enum lock which)
{
    note_taken(which);
    _Atomic uint32_t *state = &page->locks[which].state;
    for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++) {
        if (likely(take_if_free(state)))
            return;
        pause_processor();
    }
    while (atomic_exchange(state, AWAITED) != FREE)
        kernel_wait(state, AWAITED, 0);
}

bool try_lock(enum lock which)
{
    bool taken = take_if_free(&page->locks[which].state);
    if (taken)
        note_taken(which);
    return taken;
}

void unlock(enum lock which)
{
    ASSERT(locks_taken >> which & 1);
    if (CHECKED)
        locks_taken &= ~(1U << which);
    if (unlikely(atomic_exchange(&page->locks[which].state, FREE) == AWAITED))
        kernel_wake(&page->locks[which].state, 1);
}
