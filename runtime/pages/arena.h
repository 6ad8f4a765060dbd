/* Memory for spans and large objects, in whole grains. Nothing here changes errno. */
#ifndef CALLSITE_ARENA_H
#define CALLSITE_ARENA_H

#include "runtime/pages/runs.h"

bool arena_start(void);

/* The arena for new memory. Only memory that `will_fill` is worth huge pages. */
enum arena arena_choose(enum placement placement, bool will_fill);

/* NULL if there is no memory. `alignment` is a power of two. */
void *arena_take(enum arena arena, size_t size, size_t alignment, bool zeroed);

/* Takes exactly this memory, if it is free. */
bool arena_take_at(void *memory, size_t size);

/* Any part of what was taken may be given back. */
void arena_give(void *memory, size_t size);

/* The same for whole cold pages, which also lose any advice, lock or protection that the program
 * gave them. Unless they are `reusable`, their addresses are given up, which saves a memfd. */
void arena_give_and_reset(void *memory, size_t size, bool reusable);

/* Returns all unused pages to the system, and tells whether there were any. */
bool arena_purge(void);

struct arena_usage {
    size_t live; /* Bytes in spans and large objects. */
    size_t peak;
};

struct arena_usage arena_usage(enum placement placement);

#endif
