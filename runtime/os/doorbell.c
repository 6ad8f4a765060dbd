#include "runtime/os/doorbell.h"

#include <limits.h>

#include "runtime/os/kernel.h"

static _Atomic uint32_t rings START_UP_DATA;
static _Atomic bool is_heard START_UP_DATA;

uint32_t doorbell_count(void)
{
    return atomic_load(&rings);
}

void doorbell_listen(void)
{
    atomic_store(&is_heard, true);
}

void doorbell_wait(uint32_t count, long milliseconds, _Atomic uint32_t *asked, uint32_t seen)
{
    if (asked)
        kernel_wait_for_either(&rings, count, asked, seen, milliseconds);
    else
        kernel_wait(&rings, count, milliseconds);
}

void doorbell_ring(void)
{
    if (atomic_load(&is_heard) && atomic_exchange(&is_heard, false))
        doorbell_ring_loudly();
}

void doorbell_ring_loudly(void)
{
    atomic_fetch_add(&rings, 1);
    kernel_wake(&rings, INT_MAX);
}
