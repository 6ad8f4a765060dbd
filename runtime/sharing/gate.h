/* How a heap passes between its thread and a visitor. The thread writes the gate and then reads the
 * status, with no barrier between; a visitor writes the status, has the kernel put a barrier in
 * every thread, and then reads the gate. So at least one of them sees the other. */
#ifndef CALLSITE_GATE_H
#define CALLSITE_GATE_H

#include "runtime/sharing/park.h"

/* If this fails, gate_enter or gate_leave must follow. */
static inline bool gate_try_enter(struct heap *heap)
{
    relaxed_store(&heap->gate, GATE_INSIDE);
    atomic_signal_fence(memory_order_seq_cst);
    return likely(atomic_load_explicit(&heap->status, memory_order_acquire) == HEAP_OWNED);
}

static inline void gate_leave(struct heap *heap)
{
    atomic_store_explicit(&heap->gate, GATE_USED, memory_order_release);
}

bool gate_enter_slowly(struct heap *heap) __attribute__((cold));

/* Waits for a visitor to finish. False in a child that was forked during the visit, where the heap
 * is of no more use. */
static inline bool gate_enter(struct heap *heap)
{
    return gate_try_enter(heap) || gate_enter_slowly(heap);
}

/* Leaves the gate for good. False as above. */
bool gate_abandon(struct heap *heap);

/* These are for the holder of LOCK_UPKEEP, which is not inside a gate. The first takes hold of any
 * heap and sees to it that no span is current. It fails if the heap is in use, and stays so for a
 * moment, or for a good while if the caller is `patient`. */
struct visit {
    struct heap *heap; /* NULL if it failed. */
    enum heap_status leave_as;
};

struct visit visit_begin(struct heap *heap, bool is_own, bool patient);
void visit_end(struct visit visit);

/* Around a fork, so that the child finds the heap whole. The first waits for any visitor. */
void gate_bar_visits(struct heap *heap);
void gate_allow_visits(struct heap *heap, bool in_child);

/* In a child, for a heap that its thread cannot be using. */
void gate_note_if_lost(struct heap *heap);

#endif
