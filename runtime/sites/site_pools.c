#include "runtime/sites/site_pools.h"

#include "runtime/heap/chunks.h"
#include "runtime/heap/objects.h"
#include "runtime/os/metadata.h"
#include "runtime/sites/profiler.h"

/* A thread's use of a site is busy after this many cache lines. A pool costs at least a page, and
 * in all but the first thread that may be multiplied by thousands. */
#define FIRST_QUIET_LINES 64
#define QUIET_LINES 256

/* From these volumes in training on, a site skips the chunks, and starts with huge pages. They are
 * sums over all threads, so only the first goes by them. */
#define BUSY_VOLUME 16
#define FILLING_VOLUME 20

#define SPANS_WORTH_KEEPING 8

static struct site_state *state_of(struct heap *heap, const struct site *site)
{
    uint32_t page = site->number / SITES_PER_PAGE;
    if (site->number >= SITES_IN_HEAP && unlikely(!heap->site_pages[page])) {
        heap->site_pages[page] = metadata_allocate(SITES_PER_PAGE * sizeof(struct site_state));
        if (heap->site_page_count <= page)
            heap->site_page_count = page + 1;
    }
    return site_state_in(heap, site);
}

static void *allocate_quietly(struct heap *heap, struct site_state *state, size_t size)
{
    if (size <= CHUNK_MAX_SIZE)
        return chunk_allocate(heap, state, size);
    /* A shared block of whole lines is as good as a chunk. */
    size = round_up(size, LINE_SIZE);
    state->lines_taken += size / LINE_SIZE;
    return object_allocate(size, ORDINARY, 0);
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
        pool->busy = heap->is_first && shape != SHAPE_ROW &&
                     hint_volume(relaxed_load(&site->hint)) >= FILLING_VOLUME;
        pool_open(heap, pool, shared_index(ORDINARY, size_class));
    }
    return pool;
}

void *site_allocate_from(struct site *site, struct pool *pool)
{
    size_t turnover = 0;
    void *object = heap_allocate(pool, &turnover);
    if (turnover)
        profiler_credit(site, turnover);
    return object;
}

static bool is_quiet(const struct heap *heap, const struct site_state *state, struct site *site)
{
    if (!heap->is_first)
        return state->lines_taken < QUIET_LINES;
    return state->lines_taken < FIRST_QUIET_LINES &&
           hint_volume(relaxed_load(&site->hint)) < BUSY_VOLUME;
}

void *site_pools_allocate(struct heap *heap, struct site *site, size_t size_class)
{
    struct site_state *state = state_of(heap, site);
    if (unlikely(!state))
        return NULL;
    if (unlikely(!state->has_pools)) {
        if (is_quiet(heap, state, site))
            return allocate_quietly(heap, state, class_size(size_class));
        chunk_close(state);
        *state = (struct site_state){.has_pools = 1};
    }
    struct pool *pool = pool_of(heap, state, site, size_class);
    if (unlikely(!pool))
        return NULL;
    ASSERT(pool->block_size == class_size(size_class));
    void *object = site_allocate_from(site, pool);
    /* Shelved spans count as the pool's, but serve any site. */
    if (!relaxed_load(&site->keeps_pools) && shared_load(pool->span_count) >= SPANS_WORTH_KEEPING &&
        !spans_first_shelved(heap, pool->home))
        relaxed_store(&site->keeps_pools, true);
    return object;
}
