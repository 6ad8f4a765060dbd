#include "profile/base/store.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"

enum { BLOCK_SIZE = 64 * 1024 };

struct pool_block {
    struct pool_block *older;
    uint64_t words[];
};

void *pool_copy(struct pool *pool, const void *bytes, size_t size)
{
    const size_t padded = (size + sizeof(uint64_t) - 1) & -sizeof(uint64_t);
    if (!pool->next || padded > pool->room) {
        pool->room = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
        struct pool_block *block = allocate(1, sizeof *block + pool->room);
        block->older = pool->blocks;
        pool->blocks = block;
        pool->next = (char *)block->words;
    }
    char *copy = pool->next;
    pool->next += padded;
    pool->room -= padded;
    return size ? memcpy(copy, bytes, size) : copy;
}

void pool_clear(struct pool *pool)
{
    while (pool->blocks) {
        struct pool_block *block = pool->blocks;
        pool->blocks = block->older;
        free(block);
    }
    *pool = (struct pool){0};
}
