/* The range, and the tables that lead from an address to what is known about it. The range is not
 * reserved, which would starve a program under `ulimit -v`: it lies far from other mappings and is
 * mapped as it grows. Should something else get in its way, the next allocator takes over. */
#ifndef CALLSITE_RANGE_H
#define CALLSITE_RANGE_H

#include "runtime/os/locks.h"

#define LARGEST_RANGE ((size_t)1 << 40)

/* The range is divided into spans, which are numbered from its start. */
#define SPAN_SHIFT 15
#define SPAN_SIZE ((size_t)1 << SPAN_SHIFT)

/* An arena takes whole claims of the range, so that its memory is mostly contiguous, and maps them
 * in whole steps. */
#define CLAIM_SIZE (64 * MIB)
#define STEP_SIZE (512 * KIB)

enum placement { ORDINARY, COLD, COLOURED, PLACEMENT_COUNT };

/* An arena has one kind of page. No two arenas' memory is adjacent. */
enum arena {
    ARENA_NONE,
    ARENA_SMALL_PAGES,
    ARENA_HUGE_PAGES,
    ARENA_COLD,
    ARENA_COLOURED,
    ARENA_LIMIT
};

/* The room that runs.c has for each claim, in its record and in a table that is quick to scan. */
#define RUN_MAP_SIZE (CLAIM_SIZE / KIB / 4 + 13 * LINE_SIZE)
#define CLAIM_HINT_SIZE 26

/* The sizes of the two entries that each span has, which the layer above defines. */
#define SPAN_ENTRY_SIZE LINE_SIZE
#define RETURNS_ENTRY_SIZE 48

/* What lies behind a zone of the cold arena; see cold_files.h. */
enum backing { BACKING_NONE, BACKING_SHARED, BACKING_FROZEN };

#define SMALLEST_PAGE (4 * KIB)

struct cold_zone {
    _Atomic uint8_t backing;
    _Atomic bool has_holes;  /* Some of the file's disk space has been given back. */
    _Atomic bool is_altered; /* The program may have given some pages protection or advice. */
    uint16_t cuts;           /* How often pages have been detached. */
    uint32_t user;           /* Who made the file. */
    /* While it is shared, the file's private twin. Once frozen, a shared mapping or NULL. */
    char *_Atomic other_view;
    /* A bit for each page of a frozen zone that has been replaced, and is not the file's any more.
     */
    _Atomic uint64_t detached[HUGE_PAGE_SIZE / SMALLEST_PAGE / 64];
};

/* A span has room for this many large objects to start in it. */
#define QUARTERS 4

struct claim {
    /* ARENA_NONE for a step that was never mapped; ARENA_LIMIT is added while it is vacated. */
    uint8_t arenas[CLAIM_SIZE / STEP_SIZE];
    uint32_t split_zones; /* A bit for each; see zones.h. */
    _Alignas(LINE_SIZE) char run_map[RUN_MAP_SIZE];
    char returns[CLAIM_SIZE / SPAN_SIZE][RETURNS_ENTRY_SIZE];
    /* These two stay untouched without the settings `cold_dir` and `background`. */
    struct cold_zone cold_zones[CLAIM_SIZE / HUGE_PAGE_SIZE];
    _Atomic uint32_t holders[CLAIM_SIZE / SPAN_SIZE * QUARTERS];
};

/* Span 0 is never used, so that a number can be 0 for none. The range only grows, and the tables'
 * new entries are zero. */
struct range {
    uintptr_t first_span; /* The range's address, shifted by SPAN_SHIFT. */
    _Atomic size_t span_count;
    struct span *spans;
    struct claim *claims;
    struct claim_hint *claim_hints;
};

extern struct range range __attribute__((visibility("hidden")));

static inline uintptr_t range_base(void)
{
    return range.first_span << SPAN_SHIFT;
}

static inline size_t range_size(void)
{
    return relaxed_load(&range.span_count) * SPAN_SIZE;
}

/* At least span_count if the address is outside the range. */
static inline size_t span_number_at(const void *address)
{
    return ((uintptr_t)address >> SPAN_SHIFT) - range.first_span;
}

static inline bool range_has_span(size_t number)
{
    return number < relaxed_load(&range.span_count);
}

static inline uint8_t *range_step(size_t offset)
{
    return &range.claims[offset / CLAIM_SIZE].arenas[offset % CLAIM_SIZE / STEP_SIZE];
}

/* The arena that an address belongs to: ARENA_NONE for any memory that is not the runtime's. */
static inline enum arena range_arena_of(const void *address)
{
    size_t offset = (uintptr_t)address - range_base();
    if (offset >= range_size())
        return ARENA_NONE;
    uint8_t arena = *range_step(offset);
    return arena < ARENA_LIMIT ? arena : ARENA_NONE;
}

static inline enum placement placement_of(const void *address)
{
    enum arena arena = range_arena_of(address);
    return arena == ARENA_COLD ? COLD : arena == ARENA_COLOURED ? COLOURED : ORDINARY;
}

/* For an address in the range. */
static inline struct cold_zone *range_cold_zone(const void *address)
{
    size_t offset = (uintptr_t)address - range_base();
    return &range.claims[offset / CLAIM_SIZE].cold_zones[offset % CLAIM_SIZE / HUGE_PAGE_SIZE];
}

bool range_start(void);

struct extent {
    char *start;
    size_t size;
};

static inline char *extent_end(struct extent extent)
{
    return extent.start + extent.size;
}

/* What two extents have in common. */
static inline struct extent extent_within(struct extent one, struct extent other)
{
    uintptr_t start = most((uintptr_t)one.start, (uintptr_t)other.start);
    uintptr_t end = least((uintptr_t)extent_end(one), (uintptr_t)extent_end(other));
    return (struct extent){(char *)start, end > start ? end - start : 0};
}

/* What the kernel makes of a call's address and size; empty if it rejects them. */
static inline struct extent extent_of_pages(void *address, size_t size)
{
    size_t page = kernel_page_size();
    uintptr_t start = (uintptr_t)address, end = start + round_up(size, page);
    return (struct extent){address, start % page || end < start ? 0 : end - start};
}

static inline struct extent range_extent(void)
{
    return (struct extent){(char *)range_base(), range_size()};
}

static inline struct extent zone_at(const void *address)
{
    return (struct extent){(char *)((uintptr_t)address & ~(HUGE_PAGE_SIZE - 1)), HUGE_PAGE_SIZE};
}

/* Each zone that an extent, which is not empty, lies in. */
#define EACH_ZONE(zone, memory)                                                                    \
    for (struct extent zone = zone_at((memory).start); (zone).start < extent_end(memory);          \
         (zone).start += HUGE_PAGE_SIZE)

/* The caller of these holds LOCK_PAGES. The first maps at least `size` fresh bytes for an arena, or
 * none; `named` ones are windows of the cold memfd. The second unmaps whole huge pages' worth,
 * which the first may map again. */
struct extent range_extend(enum arena arena, size_t size, bool named);
void range_vacate(struct extent extent);

#endif
