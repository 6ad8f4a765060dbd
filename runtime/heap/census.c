#include "runtime/heap/census.h"

#include "runtime/colours/colouring.h"
#include "runtime/heap/heap.h"
#include "runtime/heap/large.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"
#include "runtime/sharing/upkeep.h"

/* `own` is the heap that the caller holds, or NULL. */
static size_t bytes_in_use(const struct span *span, const struct heap *own)
{
    if (!span_heap(span))
        return 0;
    int32_t blocks = span->state == SPAN_CURRENT ? span->carved : span_blocks_in_use(span);
    if (span->state == SPAN_CURRENT && span_heap(span) == own)
        blocks -= (int32_t)(list_length(span, *span->list) + list_length(span, span->free));
    blocks -= (int32_t)(union batch){.word = relaxed_load(&span_returns(span)->batch)}.count;
    return blocks > 0 ? least((size_t)blocks * span->block_size, SPAN_SIZE) : 0;
}

struct census census_take(void)
{
    struct heap *own = heap_enter_own();
    if (own)
        upkeep_settle(own);
    struct census census = {.releasable = arena_kept_bytes()};
    census.free = census.releasable;
    size_t unused[PLACEMENT_COUNT] = {0};
    for (size_t number = 0; range_has_span(number); number++) {
        const struct span *span = &range.spans[number];
        if (!span->block_size)
            continue;
        size_t spare = SPAN_SIZE - bytes_in_use(span, own);
        unused[placement_of(span_memory(span))] += spare;
        census.free +=
            spare - least(spare, SLICE_SIZE * (size_t)__builtin_popcount(span_missing(span)));
        census.releasable += span_heap(span) ? 0 : SPAN_SIZE;
    }
    if (own)
        gate_leave(own);
    for (enum placement placement = 0; placement < PLACEMENT_COUNT; placement++) {
        size_t live = arena_usage(placement).live;
        census.in_use[placement] = live - least(live, unused[placement]);
    }
    return census;
}

struct colouring_figures census_of_colouring(const struct census *census)
{
    struct colouring_figures figures = colouring_figures();
    figures.in_use = census->in_use[COLOURED] + mapping_usage().coloured;
    return figures;
}

void census_visit(void visit(const void *place, size_t bytes, void *context), void *context)
{
    for (size_t number = 0; range_has_span(number); number++) {
        const struct span *span = &range.spans[number];
        bool has_blocks = shared_load(span->block_size);
        for (size_t quarter = 0; quarter < (has_blocks ? 1 : QUARTERS); quarter++) {
            const char *place = span_memory(span) + quarter * LARGEST_SMALL_SIZE;
            size_t bytes = has_blocks ? bytes_in_use(span, NULL) : large_size_in_quarter(place);
            if (bytes)
                visit(place, bytes, context);
        }
    }
}
