#include "runtime/sharing/roster.h"

#include "runtime/os/metadata.h"

/* Written under LOCK_HEAPS. */
static struct {
    struct heap *orphans;
    struct heap *_Atomic newest;
    struct heap *_Atomic common;
    _Atomic size_t count;
    uint64_t seed;
} roster START_UP_DATA;

static struct heap *create(enum heap_status status)
{
    struct heap *heap = metadata_allocate(sizeof *heap);
    if (!heap)
        return NULL;
    if (!roster.seed)
        roster.seed = kernel_random() | 1;
    heap->randomness = roster.seed * (uintptr_t)heap + roster.seed;
    heap->status = status;
    heap->has_no_thread = heap->is_common = status == HEAP_ORPHANED;
    heap->gate = GATE_USED;
    heap->next_heap = roster_first();
    heap->is_first = !heap->next_heap;
    heap->may_borrow = !heap->is_first;
    atomic_store(&roster.newest, heap);
    atomic_fetch_add(&roster.count, 1);
    return heap;
}

static struct heap *claim_listed_orphan(void)
{
    struct heap **link = &roster.orphans;
    while (*link && !orphan_claim(*link))
        link = &(*link)->next_orphan;
    struct heap *heap = *link;
    if (heap) {
        *link = heap->next_orphan;
        atomic_store(&heap->has_no_thread, false);
        atomic_store(&heap->status, HEAP_OWNED);
    }
    return heap;
}

struct heap *roster_adopt(void)
{
    lock(LOCK_HEAPS);
    if (roster_first() && !roster_common())
        atomic_store(&roster.common, create(HEAP_ORPHANED));
    struct heap *heap = claim_listed_orphan();
    if (!heap)
        heap = create(HEAP_OWNED);
    else
        heap->inherited = 0;
    unlock(LOCK_HEAPS);
    return heap;
}

void roster_list_orphan(struct heap *heap)
{
    lock(LOCK_HEAPS);
    heap->next_orphan = roster.orphans;
    keep_order_for_fork();
    roster.orphans = heap;
    unlock(LOCK_HEAPS);
}

struct heap *roster_first(void)
{
    return atomic_load(&roster.newest);
}

size_t roster_count(void)
{
    return relaxed_load(&roster.count);
}

struct heap *roster_common(void)
{
    return atomic_load(&roster.common);
}
