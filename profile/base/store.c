#include "profile/base/store.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"

enum { BLOCK_SIZE = 64 * 1024 };

struct store_block {
    struct store_block *older;
    uint64_t contents[];
};

void *store_copy(struct store *store, const void *bytes, size_t size)
{
    const size_t padded = (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
    if (!store->next || padded > store->room) {
        store->room = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
        struct store_block *block = allocate(1, sizeof *block + store->room);
        block->older = store->blocks;
        store->blocks = block;
        store->next = (char *)block->contents;
    }
    char *copy = store->next;
    store->next += padded;
    store->room -= padded;
    return size ? memcpy(copy, bytes, size) : copy;
}

void store_clear(struct store *store)
{
    while (store->blocks) {
        struct store_block *block = store->blocks;
        store->blocks = block->older;
        free(block);
    }
    *store = (struct store){0};
}
