/* A long-lived site's own memory in each heap: chunks while it is quiet, then spans. */
#ifndef CALLSITE_SITE_POOLS_H
#define CALLSITE_SITE_POOLS_H

#include "runtime/heap/heap.h"
#include "runtime/sites/sites.h"

/* How many heads the site's calls can use. */
static inline unsigned site_head_count(struct site *site)
{
    unsigned long shape = relaxed_load(&site->given) & (HINT_CONSTANT_SIZE | HINT_FOLLOWS_CONTEXT);
    return shape == HINT_CONSTANT_SIZE ? 1 : ROW_LENGTH;
}

static inline unsigned site_shape(struct site *site, size_t size_class)
{
    return site_head_count(site) == 1 ? (unsigned)size_class : SHAPE_ROW;
}

/* The head of the site's pool in this thread, for a site that has none in TLS; or NULL. */
static inline void **site_pool_head(const struct site *site, size_t size_class)
{
    const struct heap *heap = own_heap();
    const struct site_state *page = heap ? heap->site_pages[site->number / SITES_PER_PAGE] : NULL;
    if (!page || !page[site->number % SITES_PER_PAGE].has_pools)
        return NULL;
    struct pool **pools = (struct pool **)(uintptr_t)page[site->number % SITES_PER_PAGE].address;
    return pools[size_class] ? &pools[size_class]->own_head : NULL;
}

/* Allocates in cache lines that no other site uses. NULL if there is no memory. */
void *site_pools_allocate(struct heap *heap, struct site *site, size_t size_class);

/* As heap_allocate, and credits the site with what the pool has handed out. */
void *site_allocate_from(struct heap *heap, struct site *site, struct pool *pool, void **head);

#endif
