/* Where a span lies, and how it is cut into blocks. */
#ifndef CALLSITE_SPAN_H
#define CALLSITE_SPAN_H

#include "runtime/heap/types.h"

static inline uint32_t span_number(const struct span *span)
{
    return (uint32_t)(span - range.spans);
}

static inline char *span_memory(const struct span *span)
{
    return (char *)((range.first_span + span_number(span)) << SPAN_SHIFT);
}

static inline struct span *span_at(const void *address)
{
    ASSERT(range_has_span(span_number_at(address)));
    return &range.spans[span_number_at(address)];
}

/* The span of a small object; NULL for any other pointer. */
static inline struct span *span_holding(const void *object)
{
    size_t number = span_number_at(object);
    return range_has_span(number) && range.spans[number].owner ? &range.spans[number] : NULL;
}

static inline struct heap *span_heap(const struct span *span)
{
    return (struct heap *)(span->owner & ~(uintptr_t)1);
}

/* Where the blocks start. Tags come first, in lines of their own. */
static inline size_t span_first_offset(const struct span *span)
{
    if (span->kind == BLOCK_OBJECT)
        return 0;
    size_t most = (uint32_t)SPAN_SIZE / (uint32_t)(span->block_size + sizeof(uint32_t));
    return round_up(most * sizeof(uint32_t), LINE_SIZE);
}

static inline uint32_t span_capacity(const struct span *span)
{
    return (uint32_t)(SPAN_SIZE - span_first_offset(span)) / span->block_size;
}

/* The frees that make a full span worth allocating from. */
static inline uint32_t span_reopening_frees(const struct span *span)
{
    return span->carved / 16U + 1;
}

#endif
