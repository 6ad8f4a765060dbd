#include "runtime/recorder/storage.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#include "runtime/recorder/lock.h"

enum { FIRST_MAPPING = 16384 };

static void *map_zeros(size_t size)
{
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

bool storage_grow(void *items, size_t *mapped, size_t needed)
{
    size_t size = *mapped ? *mapped : FIRST_MAPPING;
    while (size < needed)
        size *= 2;

    const int saved_errno = errno;
    sigset_t before;
    signals_block(&before);
    void *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = *mapped ? mremap(memory, *mapped, size, MREMAP_MAYMOVE) : map_zeros(size);
    if (memory != MAP_FAILED) {
        memcpy(items, &memory, sizeof memory);
        *mapped = size;
    }
    signals_restore(&before);
    errno = saved_errno;
    return memory != MAP_FAILED;
}

static bool enlarge(struct table *table)
{
    struct table larger = {.count = table->count};
    larger.capacity =
        table->capacity ? 2 * table->capacity : FIRST_MAPPING / sizeof *table->entries;
    const int saved_errno = errno;
    larger.entries = map_zeros(larger.capacity * sizeof *larger.entries);
    errno = saved_errno;
    if (larger.entries == MAP_FAILED)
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
    if (2 * table->count >= table->capacity && !enlarge(table))
        return false;
    *table_probe(table, key) = (struct table_entry){key, value};
    table->count++;
    return true;
}

void table_clear(struct table *table)
{
    if (table->capacity)
        munmap(table->entries, table->capacity * sizeof *table->entries);
    *table = (struct table){0};
}
