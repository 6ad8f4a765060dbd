/* Copies that never move and are released together. The plugin uses this too, so it can rest
 * neither on the runtime's regions nor on obstacks, whose symbols the compiler replaces. */
#ifndef CALLSITE_PROFILE_BASE_STORE_H
#define CALLSITE_PROFILE_BASE_STORE_H

#include <stddef.h>

/* A zeroed store is empty. */
struct store {
    struct store_block *blocks;
    char *next;
    size_t room;
};

/* The copy is aligned for a pointer or a 64-bit integer. */
__attribute__((returns_nonnull)) void *store_copy(struct store *store, const void *bytes,
                                                  size_t size);
void store_clear(struct store *store);

#endif
