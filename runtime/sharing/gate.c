#include "runtime/sharing/gate.h"

#define SPINS 100
#define PATIENT_NAPS 200
#define NAP_NANOSECONDS 50000

static void wait_a_little(unsigned turn)
{
    if (turn < SPINS)
        pause_processor();
    else
        kernel_pause(NAP_NANOSECONDS);
}

static bool change_status(struct heap *heap, uint8_t from, uint8_t to)
{
    return atomic_compare_exchange_strong(&heap->status, &from, to);
}

/* A visitor of a heap that has a thread holds the lock, which a child finds free. */
static bool visitor_is_gone(struct heap *heap)
{
    if (!try_lock(LOCK_UPKEEP))
        return false;
    bool is_gone = atomic_load(&heap->status) == HEAP_VISITED;
    unlock(LOCK_UPKEEP);
    return is_gone;
}

bool gate_enter_slowly(struct heap *heap)
{
    while (!gate_try_enter(heap)) {
        if (change_status(heap, HEAP_PARKED, HEAP_OWNED)) {
            unpark_lists(heap);
            break;
        }
        gate_leave(heap);
        for (unsigned turn = 0; atomic_load(&heap->status) == HEAP_VISITED; turn++) {
            if (turn >= SPINS && visitor_is_gone(heap))
                return false;
            wait_a_little(turn);
        }
    }
    return true;
}

bool gate_abandon(struct heap *heap)
{
    while (!change_status(heap, HEAP_OWNED, HEAP_VISITED)) {
        gate_leave(heap);
        if (!gate_enter_slowly(heap))
            return false;
    }
    gate_leave(heap);
    atomic_store(&heap->has_no_thread, true);
    return true;
}

static bool is_inside(struct heap *heap)
{
    return atomic_load(&heap->gate) == GATE_INSIDE;
}

static bool take_from_thread(struct heap *heap, unsigned turns)
{
    if (!kernel_fence_all_threads())
        return false;
    for (unsigned turn = 0; is_inside(heap); turn++) {
        if (turn == turns || relaxed_load(&heap->is_lost))
            return false;
        wait_a_little(turn);
    }
    return park_lists(heap);
}

struct visit visit_begin(struct heap *heap, bool is_own, bool patient)
{
    unsigned turns = SPINS + (patient ? PATIENT_NAPS : 0);
    enum heap_status status;
    for (unsigned turn = 0; (status = heap_claim(heap)) == HEAP_VISITED; turn++) {
        if (turn == turns || relaxed_load(&heap->is_lost))
            return (struct visit){0};
        wait_a_little(turn);
    }
    if (status != HEAP_OWNED || is_own) {
        pool_close_all(heap);
        return (struct visit){heap, status};
    }
    if (take_from_thread(heap, turns))
        return (struct visit){heap, HEAP_PARKED};
    atomic_store(&heap->status, HEAP_OWNED);
    return (struct visit){0};
}

void visit_end(struct visit visit)
{
    if (visit.leave_as == HEAP_ORPHANED)
        orphan_leave(visit.heap);
    else
        atomic_store(&visit.heap->status, visit.leave_as);
}

void gate_bar_visits(struct heap *heap)
{
    atomic_fetch_add(&heap->forks, 1);
    /* Not for ever: a signal handler may fork while its thread holds what the visitor needs. */
    unsigned turns = relaxed_load(&heap->is_lost) ? 0 : SPINS + PATIENT_NAPS;
    for (unsigned turn = 0; turn < turns && atomic_load(&heap->status) == HEAP_VISITED; turn++)
        wait_a_little(turn);
}

void gate_allow_visits(struct heap *heap, bool in_child)
{
    if (in_child)
        atomic_store(&heap->forks, 0);
    else
        atomic_fetch_sub(&heap->forks, 1);
}

void gate_note_if_lost(struct heap *heap)
{
    if (is_inside(heap) || atomic_load(&heap->status) == HEAP_VISITED || atomic_load(&heap->forks))
        relaxed_store(&heap->is_lost, true);
}
