/* A hash table that finds entries of the caller's own array. It stores indices, not keys:
 *
 *     struct hash_probe probe = hash_probe(&table, hash_bytes(key, size, 0));
 *     while (hash_next(&probe))
 *         if (equal(&entries[probe.index], key))
 *             return probe.index;
 *     hash_insert(&probe, count);
 *
 * A zeroed table is empty. Entries are never removed. */
#ifndef CALLSITE_PROFILE_BASE_HASH_TABLE_H
#define CALLSITE_PROFILE_BASE_HASH_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "profile/base/hash.h"

struct hash_bucket {
    uint32_t hash;
    uint32_t entry; /* The index plus 1, or 0 in an empty bucket. */
};

/* `count` buckets are full, and no empty one lies between an entry and the bucket that its hash
 * names. At least half are empty, so every probe ends. */
struct hash_table {
    struct hash_bucket *buckets;
    size_t capacity; /* 0 or a power of two. */
    size_t count;
};

struct hash_probe {
    struct hash_table *table;
    uint32_t hash;
    uint32_t position;
    uint32_t index; /* The candidate that hash_next found. */
};

static inline struct hash_probe hash_probe(struct hash_table *table, uint64_t hash)
{
    return (struct hash_probe){table, (uint32_t)hash, (uint32_t)hash, 0};
}

/* Moves to the next entry with the probe's hash. Returns false when there is none. */
static inline bool hash_next(struct hash_probe *probe)
{
    const struct hash_table *table = probe->table;
    while (table->capacity) {
        const struct hash_bucket bucket = table->buckets[probe->position++ & (table->capacity - 1)];
        if (!bucket.entry)
            break;
        if (bucket.hash == probe->hash) {
            probe->index = bucket.entry - 1;
            return true;
        }
    }
    return false;
}

/* Files `index` under the probe's hash. */
void hash_insert(const struct hash_probe *probe, size_t index);

/* Releases the table's memory and leaves it empty. */
void hash_clear(struct hash_table *table);

#endif
