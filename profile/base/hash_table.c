#include "profile/base/hash_table.h"

#include <stdlib.h>

#include "profile/base/memory.h"

static void place(struct hash_table *table, struct hash_slot slot)
{
    const size_t mask = table->capacity - 1;
    size_t position = slot.hash & mask;
    while (table->slots[position].entry)
        position = (position + 1) & mask;
    table->slots[position] = slot;
}

static void enlarge(struct hash_table *table)
{
    const struct hash_table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 16;
    table->slots = allocate(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].entry)
            place(table, old.slots[i]);
    free(old.slots);
}

void hash_insert(const struct hash_probe *probe, size_t index)
{
    struct hash_table *table = probe->table;
    if (index >= INT32_MAX)
        out_of_memory();
    if (2 * ++table->count > table->capacity)
        enlarge(table);
    place(table, (struct hash_slot){probe->hash, (uint32_t)index + 1});
}

void hash_clear(struct hash_table *table)
{
    free(table->slots);
    *table = (struct hash_table){0};
}
