/* Containers for the recorder's own data. They map their memory, since they serve malloc. All
 * start as zeros, and none changes errno. */
#ifndef CALLSITE_RECORDER_STORAGE_H
#define CALLSITE_RECORDER_STORAGE_H

#include "runtime/os/kernel.h"

/* VECTOR(type) declares an array that may move when it grows. New items are zero. */
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): it is a type. */                       \
        size_t count;                                                                              \
        size_t mapped;                                                                             \
    }

/* Makes room for `total` items, or is false. */
#define VECTOR_RESERVE(vector, total)                                                              \
    ((total) * sizeof *(vector)->items <= (vector)->mapped ||                                      \
     storage_grow(&(vector)->items, &(vector)->mapped, (total) * sizeof *(vector)->items))

/* `items` is the address of a pointer, which no signal handler or forked child sees dangling. */
bool storage_grow(void *items, size_t *mapped, size_t needed);

/* A map between nonzero numbers. Unlike a vector, it is unusable if a change is cut short. */
struct table {
    struct table_entry {
        uint64_t key;
        uint32_t value;
    } * entries;
    size_t count;
    size_t capacity; /* 0 or a power of two. */
};

static inline size_t hash_bits(uint64_t key, unsigned bits)
{
    return key * 0x9e3779b97f4a7c15U >> (64 - bits);
}

static inline struct table_entry *table_probe(const struct table *table, uint64_t key)
{
    for (size_t at = hash_bits(key, 28);; at++) {
        struct table_entry *entry = &table->entries[at & (table->capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

/* Returns 0 for a key that is not there. */
static inline uint32_t table_find(const struct table *table, uint64_t key)
{
    return table->capacity ? table_probe(table, key)->value : 0;
}

bool table_add(struct table *table, uint64_t key, uint32_t value);
void table_clear(struct table *table);

#endif
