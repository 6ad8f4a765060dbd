/* Which parts of the arenas are free. A run is a stretch of whole grains; it is dirty if it may
 * hold something other than zeros. The caller of each function holds LOCK_PAGES. */
#ifndef CALLSITE_RUNS_H
#define CALLSITE_RUNS_H

#include "runtime/pages/range.h"

#define GRAIN KIB

/* The lowest free run of this size in an arena, or NULL. `alignment` is a power of two. The second
 * leaves out those that start in a frozen zone. */
char *runs_find(enum arena arena, size_t size, size_t alignment);
char *runs_find_unfrozen(enum arena arena, size_t size, size_t alignment);

bool runs_are_free(struct extent run);

struct dirt {
    size_t bytes;
    struct extent within; /* From the first dirty grain to the last. */
};

/* Takes a free run, and tells what was dirty in it. From then on, all of it is. */
struct dirt runs_take(struct extent run);

void runs_give(struct extent run);

void runs_mark_clean(struct extent run);

void runs_mark_dirty(struct extent run);

struct dirt_count {
    size_t all, free; /* In bytes. */
};

struct dirt_count runs_count_dirt(struct extent run);

/* The first run of whole free pages at or above `from` that is not all clean, or an empty one. It
 * lies in one zone, which is an aligned HUGE_PAGE_SIZE. With `or_zone`, a free zone counts even if
 * it is clean. */
struct extent runs_next_to_purge(const char *from, bool or_zone);

/* Leaves the rest of such a run's zone to the next purge, and returns where that zone ends. */
char *runs_pass_over_zone(const char *run);

#endif
