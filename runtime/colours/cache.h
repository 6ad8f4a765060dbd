/* A core's own second-level cache, as far as reading and timing can show it. */
#ifndef CALLSITE_CACHE_H
#define CALLSITE_CACHE_H

#include "runtime/os/machine.h"

/* Colouring knows no other size of page. */
#define COLOUR_PAGE (4 * KIB)

/* A page's lines compete only with those of pages of its colour, for `ways` places. */
struct cache_shape {
    size_t colours, ways;
};

/* 0 colours if the system does not say. */
struct cache_shape cache_shape(void);

/* Which lines of a page are read. Those that are timed will do, unless the cache mixes higher
 * address bits into a line's place within its colour. */
enum sweep { SWEEP_TIMED_LINES, SWEEP_WHOLE };

/* Reads each page often enough to displace what shares its colour. */
void cache_sweep(char *const *pages, size_t count, enum sweep sweep);

/* The first reads some lines of a page. The second tells how long they take to read again, in a
 * unit of its own. The page is zero but for its first line. */
void cache_load(const char *page);
uint64_t cache_time(const char *page);

#endif
