#include "profile/base/hash_table.h"

#include <stdlib.h>

#include "profile/base/invariant.h"
#include "profile/base/memory.h"

static void place(struct hash_table *table, struct hash_bucket bucket)
{
    const size_t mask = table->capacity - 1;
    size_t position = bucket.hash & mask;
    while (table->buckets[position].entry)
        position = (position + 1) & mask;
    table->buckets[position] = bucket;
}

static void enlarge(struct hash_table *table)
{
    const struct hash_table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 16;
    table->buckets = allocate(table->capacity, sizeof *table->buckets);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.buckets[i].entry)
            place(table, old.buckets[i]);
    free(old.buckets);
}

void hash_insert(const struct hash_probe *probe, size_t index)
{
    struct hash_table *table = probe->table;
    if (index >= INT32_MAX)
        out_of_memory();
    if (2 * ++table->count > table->capacity)
        enlarge(table);
    ASSERT(2 * table->count <= table->capacity && !(table->capacity & (table->capacity - 1)));
    place(table, (struct hash_bucket){probe->hash, (uint32_t)index + 1});
}

void hash_clear(struct hash_table *table)
{
    free(table->buckets);
    *table = (struct hash_table){0};
}
