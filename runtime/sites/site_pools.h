/* A long-lived site's own memory in each heap: chunks while it is quiet, then spans. */
#ifndef CALLSITE_SITE_POOLS_H
#define CALLSITE_SITE_POOLS_H

#include "runtime/heap/heap.h"
#include "runtime/sites/sites.h"

/* How many pools the site's calls can use. */
static inline unsigned site_pool_count(struct site *site)
{
    unsigned long shape = relaxed_load(&site->given) & (HINT_CONSTANT_SIZE | HINT_FOLLOWS_CONTEXT);
    return shape == HINT_CONSTANT_SIZE ? 1 : ROW_LENGTH;
}

static inline unsigned site_shape(struct site *site, size_t size_class)
{
    return site_pool_count(site) == 1 ? (unsigned)size_class : SHAPE_ROW;
}

/* NULL if the heap has no room for it yet. */
static inline struct site_state *site_state_in(struct heap *heap, const struct site *site)
{
    if (site->number < SITES_IN_HEAP)
        return &heap->first_sites[site->number];
    struct site_state *page = heap->site_pages[site->number / SITES_PER_PAGE];
    return page ? &page[site->number % SITES_PER_PAGE] : NULL;
}

/* The site's pool in this thread, for a site that has none in the table; or NULL. */
static inline struct pool *site_pool_outside_table(const struct site *site, size_t size_class)
{
    const struct site_state *state = own_heap() ? site_state_in(own_heap(), site) : NULL;
    if (!state || !state->has_pools)
        return NULL;
    struct pool **pools = (struct pool **)(uintptr_t)state->address;
    return pools ? pools[size_class] : NULL;
}

/* Allocates in cache lines that no other site uses, but for the survivors in a sparse span. NULL if
 * there is no memory. */
void *site_pools_allocate(struct heap *heap, struct site *site, size_t size_class);

/* As heap_allocate, and credits the site with what the pool has handed out. */
void *site_allocate_from(struct site *site, struct pool *pool);

#endif
