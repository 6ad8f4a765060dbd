/* The range, and the table that leads from an address to its span. The range is not reserved, which
 * would starve a program under `ulimit -v`: it lies far from other mappings and is mapped as it
 * grows. Should something else get in its way, the next allocator takes over. */
#ifndef CALLSITE_RANGE_H
#define CALLSITE_RANGE_H

#include "runtime/types.h"

enum arena { ARENA_NONE, ARENA_SMALL_PAGES, ARENA_HUGE_PAGES, ARENA_COLD, ARENA_LIMIT };

/* Frame 0 is never used, so that a frame number can be 0 for none. */
struct range {
    uintptr_t first_frame; /* The range's address, shifted by FRAME_SHIFT. */
    _Atomic size_t frame_count;
    struct span *spans;
};

extern struct range range __attribute__((visibility("hidden")));

/* At least frame_count if the address is outside the range. */
static inline size_t frame_of(const void *address)
{
    return ((uintptr_t)address >> FRAME_SHIFT) - range.first_frame;
}

static inline bool range_has_frame(size_t frame)
{
    return frame < relaxed_load(&range.frame_count);
}

static inline uint32_t span_number(const struct span *span)
{
    return (uint32_t)(span - range.spans);
}

static inline char *span_memory(const struct span *span)
{
    return (char *)((range.first_frame + span_number(span)) << FRAME_SHIFT);
}

bool range_start(void);

/* Maps fresh memory for an arena, or returns NULL. */
void *range_extend(enum arena arena, size_t size, size_t alignment);

/* The arena that an address belongs to: ARENA_NONE for any memory that is not the runtime's. */
enum arena range_arena_of(const void *address);

#endif
