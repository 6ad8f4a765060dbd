/* Blocks on their way back to the heap of their span, and the heaps that no thread looks after. */
#ifndef CALLSITE_RETURNS_H
#define CALLSITE_RETURNS_H

#include "runtime/pools/pool.h"

#define BATCH_BYTES (4 * KIB)

void returns_start_batch(struct heap *heap, struct span *span, void *block);
void returns_post_batch(struct heap *heap, struct outgoing *outgoing);

/* Frees a block of any heap, which is known to be in use. The caller holds `heap`. Tells whether
 * that took only the quick way. */
static inline bool returns_free(struct heap *heap, struct span *span, void *block)
{
    if (span_heap(span) == heap) {
        if (likely(pool_push(span, block)))
            return true;
        pool_attend(span);
        return false;
    }
    struct outgoing *outgoing = &heap->outbox[span_number(span) % OUTBOX_SIZE];
    if (unlikely(outgoing->span != span)) {
        returns_start_batch(heap, span, block);
        return false;
    }
    block_link(span, block, outgoing->batch.first);
    outgoing->batch.first = (uint16_t)offset_in_span(block);
    if (likely(++outgoing->batch.count * (size_t)span->block_size < BATCH_BYTES))
        return true;
    returns_post_batch(heap, outgoing);
    return false;
}

/* The same for a thread that holds no heap. */
void returns_post_one(struct span *span, void *block);

/* For a heap's holder: sends off what it has freed for others, and takes in what they have. */
void returns_send_off(struct heap *heap);
void returns_receive(struct heap *heap);

/* Makes the heap HEAP_VISITED and returns its earlier status; or fails, and returns HEAP_VISITED.
 */
enum heap_status heap_claim(struct heap *heap);

/* The same for an orphan only, which the caller then holds. */
bool orphan_claim(struct heap *heap);
void orphan_leave(struct heap *heap);

#endif
