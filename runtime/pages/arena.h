/* Spans and large objects from jemalloc's arenas, which take their memory from the range. Nothing
 * here changes errno. */
#ifndef CALLSITE_ARENA_H
#define CALLSITE_ARENA_H

#include "runtime/pages/range.h"

bool arena_start(void);

/* The arena for new memory. Only memory that `will_fill` is worth huge pages. */
enum arena arena_choose(enum placement placement, bool will_fill);

void *arena_take_span(enum arena arena);
void arena_give_span(void *memory);

void *arena_allocate(enum arena arena, size_t size, size_t alignment, bool zeroed);
void arena_free(void *object);
size_t arena_usable_size(void *object);
bool arena_resize_in_place(void *object, size_t size);

/* Returns all unused pages to the system, and tells whether there were any. */
bool arena_purge(void);

struct arena_usage {
    size_t live; /* Bytes in spans and large objects. */
    size_t peak;
};

struct arena_usage arena_usage(enum placement placement);

#endif
