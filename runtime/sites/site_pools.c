#include "runtime/sites/site_pools.h"

#include "runtime/heap/chunks.h"
#include "runtime/heap/objects.h"
#include "runtime/os/metadata.h"
#include "runtime/sites/profiler.h"

/* A thread's use of a site is busy after this many chunks, about a page. */
#define QUIET_CHUNKS 32

/* A site earns heads in TLS, and with them the inline path, by this many bytes for each head. */
#define BYTES_PER_HEAD (8 * KIB)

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

static bool open_pools(struct site_state *state)
{
    void *row = metadata_allocate(ROW_LENGTH * sizeof(void *));
    if (!row)
        return false;
    chunk_close(state);
    *state = (struct site_state){.address = (uintptr_t)row, .has_pools = 1};
    return true;
}

static struct pool *pool_of(const struct site_state *state, struct site *site, size_t size_class)
{
    struct pool **pool = (struct pool **)(uintptr_t)state->address + size_class;
    if (unlikely(!*pool) && (*pool = metadata_allocate(sizeof **pool))) {
        (*pool)->block_size = (uint16_t)class_size(size_class);
        (*pool)->busy =
            site_head_count(site) == 1 && hint_volume(relaxed_load(&site->hint)) >= FILLING_VOLUME;
    }
    return *pool;
}

static void **head_of(struct site *site, struct pool *pool, size_t size_class)
{
    unsigned shape = site_shape(site, size_class);
    unsigned first = site_heads(site, shape);
    if (!first)
        return &pool->own_head;
    return &thread_lists.heads[shape == SHAPE_ROW ? first + size_class : first];
}

void *site_allocate_from(struct heap *heap, struct site *site, struct pool *pool, void **head)
{
    void *object = list_pop(head);
    if (object)
        return object;
    object = heap_refill(heap, pool, head);
    profiler_credit(site, (size_t)pool->turnover * pool->block_size);
    pool->turnover = 0;
    return object;
}

static void promote(struct site *site, const struct pool *pool, size_t size_class)
{
    if (pool->span_count >= SPANS_WORTH_KEEPING && !relaxed_load(&site->keeps_pools))
        relaxed_store(&site->keeps_pools, true);
    if (relaxed_load(&site->heads) || !(relaxed_load(&site->given) & HINT_REWRITTEN))
        return;
    unsigned count = site_head_count(site);
    uint64_t expected = (uint64_t)1 << hint_volume(relaxed_load(&site->hint));
    if (relaxed_load(&site->bytes) + expected > (count + 2) * BYTES_PER_HEAD)
        site_grant_heads(site, site_shape(site, size_class));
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
        if (!open_pools(state))
            return NULL;
    }
    struct pool *pool = pool_of(state, site, size_class);
    if (unlikely(!pool))
        return NULL;
    ASSERT(pool->block_size == class_size(size_class));
    void **head = head_of(site, pool, size_class);
    ASSERT(!*head || span_at(*head)->pool == pool);
    if (*head)
        return list_pop(head);
    void *object = site_allocate_from(heap, site, pool, head);
    promote(site, pool, size_class);
    return object;
}
