#include "profile/base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Inlined, so that the plugin needs no library but libc. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "profile/base/memory.h"

struct checksum {
    XXH3_state_t state;
    uint64_t length;
};

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t hash_text(const char *text, uint64_t seed)
{
    return hash_bytes(text, strlen(text), seed);
}

struct checksum *checksum_create(void)
{
    struct checksum *checksum =
        must_have(aligned_alloc(_Alignof(struct checksum), sizeof *checksum));
    memset(checksum, 0, sizeof *checksum);
    XXH3_64bits_reset(&checksum->state);
    return checksum;
}

void checksum_add(struct checksum *checksum, const void *bytes, size_t size)
{
    XXH3_64bits_update(&checksum->state, bytes, size);
    checksum->length += size;
}

uint64_t checksum_value(const struct checksum *checksum)
{
    return XXH3_64bits_digest(&checksum->state);
}

uint64_t checksum_length(const struct checksum *checksum)
{
    return checksum->length;
}
