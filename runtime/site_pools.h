/* A long-lived site's own memory in each heap: chunks while it is quiet, then spans. */
#ifndef CALLSITE_SITE_POOLS_H
#define CALLSITE_SITE_POOLS_H

#include "runtime/heap.h"
#include "runtime/sites.h"

/* How many heads the site's calls can use. */
static inline unsigned site_head_count(struct site *site)
{
    return relaxed_load(&site->given) & HINT_CONSTANT_SIZE ? 1 : ROW_LENGTH;
}

/* Allocates in cache lines that no other site uses. NULL if there is no memory. */
void *site_pools_allocate(struct heap *heap, struct site *site, size_t size_class);

/* As heap_allocate, and credits the site with what the pool has handed out. */
void *site_allocate_from(struct heap *heap, struct site *site, struct pool *pool, void **head);

#endif
