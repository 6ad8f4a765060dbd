/* Memory for spans and large objects, in whole grains. Nothing here changes errno. */
#ifndef CALLSITE_ARENA_H
#define CALLSITE_ARENA_H

#include "runtime/pages/evidence.h"
#include "runtime/pages/runs.h"

bool arena_start(void);

/* The arena for new memory. Only memory that `will_fill` is worth huge pages. */
enum arena arena_choose(enum placement placement, bool will_fill);

/* NULL if there is no memory. `alignment` is a power of two. */
void *arena_take(enum arena arena, size_t size, size_t alignment, unsigned traits);

/* As arena_take, for ordinary memory whose pages the program may leave untouched. It takes what has
 * been used before, or else goes by the evidence. */
void *arena_take_by_evidence(const struct request *request);

/* Takes exactly this memory, if it is free. */
bool arena_take_at(void *memory, size_t size);

/* Any part of what was taken may be given back. */
void arena_give(void *memory, size_t size);

/* The same for whole cold pages, which also lose any advice, lock or protection that the program
 * gave them. Unless they are `reusable`, their addresses are given up, which saves a memfd. */
void arena_give_and_reset(void *memory, size_t size, bool reusable);

/* Returns pages of one span to the system while they stay taken, and tells whether it could. The
 * second call precedes the next write to them. */
bool arena_lend_back(struct extent pages);
void arena_use_again(struct extent pages);

/* Returns all unused pages to the system, and tells whether there were any. */
bool arena_purge(void);

/* Returns them if they have lain idle since the last call. See retention.h. */
void arena_end_period(bool timed);
bool arena_has_idle_pages(void);

struct arena_usage {
    size_t live; /* Bytes in spans and large objects. */
    size_t peak;
};

struct arena_usage arena_usage(enum placement placement);
size_t arena_live(void); /* In all placements. */

/* The sum of all rises of that above its recent peak. A steady cycle adds nothing. */
size_t arena_growth(void);

/* Whether this process has taken much memory itself. A forked worker may never do so. */
bool arena_is_busy(void);

/* What is free and has not been returned to the system. */
size_t arena_kept_bytes(void);

#endif
