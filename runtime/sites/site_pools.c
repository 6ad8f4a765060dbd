#include "runtime/sites/site_pools.h"

#include "runtime/heap/chunks.h"
#include "runtime/heap/objects.h"
#include "runtime/os/metadata.h"
#include "runtime/sites/profiler.h"

/* A thread's use of a site is busy after this many chunks, about a page. */
#define QUIET_CHUNKS 32

/* From these volumes in training on, a site skips the chunks, and starts with huge pages. */
#define BUSY_VOLUME 16
#define FILLING_VOLUME 20

#define SPANS_WORTH_KEEPING 8

static struct site_state *state_of(struct heap *heap, const struct site *site)
{
    uint32_t page = site->number / SITES_PER_PAGE;
    if (unlikely(!heap->site_pages[page])) {
        heap->site_pages[page] = metadata_allocate(SITES_PER_PAGE * sizeof(struct site_state));
        if (!heap->site_pages[page])
            return NULL;
        if (heap->site_page_count <= page)
            heap->site_page_count = page + 1;
    }
    return &heap->site_pages[page][site->number % SITES_PER_PAGE];
}

static void *allocate_quietly(struct heap *heap, struct site_state *state, size_t size)
{
    if (size <= CHUNK_MAX_SIZE)
        return chunk_allocate(heap, state, size);
    /* A shared block of whole lines is as good as a chunk. */
    state->chunks_taken++;
    return object_allocate(round_up(size, LINE_SIZE), ORDINARY, 0);
}

static struct pool *pool_outside_table(struct site_state *state, size_t size_class)
{
    if (!state->address)
        state->address = (uintptr_t)metadata_allocate(ROW_LENGTH * sizeof(struct pool *));
    struct pool **row = (struct pool **)(uintptr_t)state->address;
    if (row && !row[size_class])
        row[size_class] = metadata_allocate(sizeof(struct pool));
    return row ? row[size_class] : NULL;
}

static struct pool *pool_of(struct heap *heap, struct site_state *state, struct site *site,
                            size_t size_class)
{
    unsigned shape = site_shape(site, size_class);
    if (relaxed_load(&site->given) & HINT_REWRITTEN)
        site_grant_pools(site, shape);
    unsigned first = site_table_pools(site, shape);
    struct pool *pool = first ? &heap->table[shape == SHAPE_ROW ? first + size_class : first]
                              : pool_outside_table(state, size_class);
    if (pool && unlikely(!pool->block_size)) {
        pool_open(heap, pool, class_size(size_class), BLOCK_OBJECT, ORDINARY);
        pool->busy = shape != SHAPE_ROW && hint_volume(relaxed_load(&site->hint)) >= FILLING_VOLUME;
    }
    return pool;
}

void *site_allocate_from(struct heap *heap, struct site *site, struct pool *pool)
{
    void *object = pool_pop(pool);
    if (object)
        return object;
    object = heap_refill(heap, pool);
    profiler_credit(site, (size_t)pool->turnover * pool->block_size);
    pool->turnover = 0;
    return object;
}

void *site_pools_allocate(struct heap *heap, struct site *site, size_t size_class)
{
    struct site_state *state = state_of(heap, site);
    if (unlikely(!state))
        return NULL;
    if (unlikely(!state->has_pools)) {
        if (state->chunks_taken < QUIET_CHUNKS &&
            hint_volume(relaxed_load(&site->hint)) < BUSY_VOLUME)
            return allocate_quietly(heap, state, class_size(size_class));
        chunk_close(state);
        *state = (struct site_state){.has_pools = 1};
    }
    struct pool *pool = pool_of(heap, state, site, size_class);
    if (unlikely(!pool))
        return NULL;
    ASSERT(pool->block_size == class_size(size_class));
    void *object = site_allocate_from(heap, site, pool);
    if (pool->span_count >= SPANS_WORTH_KEEPING && !relaxed_load(&site->keeps_pools))
        relaxed_store(&site->keeps_pools, true);
    return object;
}
