/* The range, and the table that leads from an address to its span. The range is not reserved, which
 * would starve a program under `ulimit -v`: it lies far from other mappings and is mapped as it
 * grows. Should something else get in its way, the next allocator takes over. */
#ifndef CALLSITE_RANGE_H
#define CALLSITE_RANGE_H

#include "runtime/os/locks.h"

/* The range is divided into spans, which are numbered from its start. */
#define SPAN_SHIFT 15
#define SPAN_SIZE ((size_t)1 << SPAN_SHIFT)

enum placement { ORDINARY, COLD, PLACEMENT_COUNT };

/* An arena is jemalloc's, and has one kind of page. */
enum arena { ARENA_NONE, ARENA_SMALL_PAGES, ARENA_HUGE_PAGES, ARENA_COLD, ARENA_LIMIT };

/* Span 0 is never used, so that a number can be 0 for none. The range only grows. */
struct range {
    uintptr_t first_span; /* The range's address, shifted by SPAN_SHIFT. */
    _Atomic size_t span_count;
    struct span *spans; /* A cache line for each, zero at first, that the layer above defines. */
};

extern struct range range __attribute__((visibility("hidden")));

/* At least span_count if the address is outside the range. */
static inline size_t span_number_at(const void *address)
{
    return ((uintptr_t)address >> SPAN_SHIFT) - range.first_span;
}

static inline bool range_has_span(size_t number)
{
    return number < relaxed_load(&range.span_count);
}

bool range_start(void);

/* Maps fresh memory for an arena, or returns NULL. */
void *range_extend(enum arena arena, size_t size, size_t alignment);

/* The arena that an address belongs to: ARENA_NONE for any memory that is not the runtime's. */
enum arena range_arena_of(const void *address);

static inline enum placement placement_of(const void *address)
{
    return range_arena_of(address) == ARENA_COLD ? COLD : ORDINARY;
}

#endif
