/* Copies that never move and are released together. The plugin uses this too, so it can rest
 * neither on the runtime's regions nor on obstacks, whose symbols the compiler replaces. */
#ifndef CALLSITE_PROFILE_BASE_STORE_H
#define CALLSITE_PROFILE_BASE_STORE_H

#include <stddef.h>

/* A zeroed pool is empty. */
struct pool {
    struct pool_block *blocks;
    char *next;
    size_t room;
};

/* The copy is aligned for a pointer or a 64-bit integer. */
__attribute__((returns_nonnull)) void *pool_copy(struct pool *pool, const void *bytes, size_t size);
void pool_clear(struct pool *pool);

#endif
