#include "runtime/recorder/base/storage.h"

#include <string.h>

enum { FIRST_MAPPING = 16384 };

bool storage_grow(void *items, size_t *mapped, size_t needed)
{
    size_t size = *mapped ? *mapped : FIRST_MAPPING;
    while (size < needed)
        size *= 2;

    void *larger = kernel_map(size);
    if (!larger)
        return false;
    void *old = NULL;
    const size_t old_size = *mapped;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(larger, old, old_size);
    atomic_signal_fence(memory_order_seq_cst);
    memcpy(items, &larger, sizeof larger);
    atomic_signal_fence(memory_order_seq_cst);
    *mapped = size;
    if (old)
        kernel_unmap(old, old_size);
    return true;
}

static bool enlarge(struct table *table)
{
    struct table larger = {.count = table->count};
    larger.capacity =
        table->capacity ? 2 * table->capacity : FIRST_MAPPING / sizeof *table->entries;
    larger.entries = kernel_map(larger.capacity * sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].key)
            *table_probe(&larger, table->entries[i].key) = table->entries[i];
    table_clear(table);
    *table = larger;
    return true;
}

bool table_add(struct table *table, uint64_t key, uint32_t value)
{
    ASSERT(key && value);
    if (2 * table->count >= table->capacity && !enlarge(table))
        return false;
    *table_probe(table, key) = (struct table_entry){key, value};
    table->count++;
    return true;
}

void table_clear(struct table *table)
{
    if (table->capacity)
        kernel_unmap(table->entries, table->capacity * sizeof *table->entries);
    *table = (struct table){0};
}
