/* The common heap holds the sparse spans of quiet threads, for any thread to take, and lends single
 * blocks to threads that need too few for a span of their own. Nobody waits for it: if it is in use
 * for more than a moment, these do nothing. The caller holds `heap`. */
#ifndef CALLSITE_COMMON_H
#define CALLSITE_COMMON_H

#include "runtime/sharing/roster.h"

/* A block in cache lines of its own, if the pool at this home has no span and has needed few; or
 * NULL. */
void *common_lend(struct heap *heap, size_t home);

/* Gives the pool a span with free blocks, if there is one. */
bool common_supply(struct heap *heap, struct pool *pool);

/* Takes over the heap's spans that are half free or more. None may be current. */
bool common_take_sparse(struct heap *heap);

#endif
