#include "runtime/pages/range.h"

/* Each time that cold windows are mapped takes a new memfd, so they are mapped well ahead. */
#define LEAST_COLD_AHEAD (16 * MIB)

START_UP_DATA struct range range;

/* Where a mapping that grows upwards ends. `attempted` lies beyond that only during a system call,
 * or in a child that was forked during one. */
struct frontier {
    uintptr_t end, attempted;
};

enum table { TABLE_SPANS, TABLE_CLAIM_HINTS, TABLE_CLAIMS, TABLE_COUNT };

static const size_t bytes_per_claim[TABLE_COUNT] = {
    [TABLE_SPANS] = CLAIM_SIZE / SPAN_SIZE * SPAN_ENTRY_SIZE,
    [TABLE_CLAIMS] = sizeof(struct claim),
    [TABLE_CLAIM_HINTS] = CLAIM_HINT_SIZE,
};

static struct {
    uintptr_t start;
    struct frontier mapped;
} tables[TABLE_COUNT] START_UP_DATA;

static struct growth {
    struct frontier mapped;
    uintptr_t claimed; /* The end of the arena's latest claim. */
    size_t total_mapped;
    bool has_vacated;
} growths[ARENA_LIMIT] START_UP_DATA;

static START_UP_DATA size_t range_limit;

static void place(struct frontier *frontier, uintptr_t end)
{
    frontier->attempted = 0;
    keep_order_for_fork();
    frontier->end = end;
}

static bool advance(struct frontier *frontier, uintptr_t end)
{
    if (end <= frontier->end)
        return true;
    if (frontier->attempted > frontier->end)
        kernel_unmap((void *)frontier->end, frontier->attempted - frontier->end);
    frontier->attempted = end;
    bool mapped = kernel_map_at((void *)frontier->end, end - frontier->end, 0);
    if (mapped)
        frontier->end = end;
    else
        frontier->attempted = 0;
    return mapped;
}

static bool cover_with_table(enum table table, size_t size)
{
    uintptr_t end = tables[table].start + size / CLAIM_SIZE * bytes_per_claim[table];
    return advance(&tables[table].mapped, round_up(end, kernel_page_size()));
}

/* The tables come first, then the range. */
static bool settle_at(uintptr_t address, size_t limit)
{
    if (!address)
        return false;
    address = round_up(address, HUGE_PAGE_SIZE);
    for (enum table table = 0; table < TABLE_COUNT; table++) {
        tables[table].start = address = round_up(address, kernel_page_size());
        place(&tables[table].mapped, address);
        address += limit / CLAIM_SIZE * bytes_per_claim[table];
    }
    if (!cover_with_table(TABLE_SPANS, CLAIM_SIZE))
        return false;
    range.spans = (struct span *)tables[TABLE_SPANS].start;
    range.claims = (struct claim *)tables[TABLE_CLAIMS].start;
    range.claim_hints = (struct claim_hint *)tables[TABLE_CLAIM_HINTS].start;
    range.first_span = round_up(address, HUGE_PAGE_SIZE) >> SPAN_SHIFT;
    range_limit = limit;
    return true;
}

bool range_start(void)
{
    /* Programs lie at the bottom or two thirds up, libraries at the top. The second quarter of the
     * address space is empty. The runtime's own address supplies the randomness, if any. */
    uintptr_t self = (uintptr_t)&range;
    uintptr_t top = (uintptr_t)2 << (63 - __builtin_clzl(self));
    size_t limit = top / 8 < LARGEST_RANGE ? top / 8 : LARGEST_RANGE;
    uintptr_t offset = (self >> 12) * HUGE_PAGE_SIZE % (top / 8);
    if (limit >= 512 * CLAIM_SIZE && settle_at(top / 4 + offset, limit))
        return true;

    /* Emulators and sanitizers lay out memory their own way. */
    for (limit = 512 * CLAIM_SIZE; limit >= 8 * CLAIM_SIZE; limit /= 2) {
        if (settle_at((uintptr_t)kernel_find_gap(2 * limit), limit))
            return true;
    }
    return false;
}

/* A claim that does not continue the arena's last starts with a gap. */
static bool claim_room(struct growth *growth, size_t size)
{
    size_t used = range_size();
    size = round_up(size + HUGE_PAGE_SIZE, CLAIM_SIZE);
    if (size > range_limit - used)
        return false;
    for (enum table table = 0; table < TABLE_COUNT; table++) {
        if (!cover_with_table(table, used + size))
            return false;
    }
    atomic_store(&range.span_count, (used + size) / SPAN_SIZE);
    uintptr_t start = range_base() + used;
    if (growth->claimed != start)
        place(&growth->mapped, start + HUGE_PAGE_SIZE);
    keep_order_for_fork();
    growth->claimed = start + size;
    return true;
}

/* A small process maps little, since mlockall counts it all against a limit of a few MiB. */
static size_t bytes_to_map(enum arena arena, size_t size, bool named)
{
    size_t so_far = growths[arena].total_mapped;
    if (arena == ARENA_SMALL_PAGES && so_far < 2 * HUGE_PAGE_SIZE)
        return round_up(size, STEP_SIZE);
    if (named && !kernel_limits_address_space())
        size += so_far / 2 > LEAST_COLD_AHEAD ? so_far / 2 : LEAST_COLD_AHEAD;
    return round_up(size, HUGE_PAGE_SIZE);
}

static void label_steps(struct extent extent, unsigned label)
{
    for (size_t done = 0; done < extent.size; done += STEP_SIZE)
        *range_step((uintptr_t)extent.start + done - range_base()) = (uint8_t)label;
}

void range_vacate(struct extent extent)
{
    enum arena arena = range_arena_of(extent.start);
    kernel_unmap(extent.start, extent.size);
    label_steps(extent, ARENA_LIMIT + arena);
    growths[arena].has_vacated = true;
}

static char *map_vacated(enum arena arena, size_t size)
{
    size_t found = 0;
    for (size_t offset = 0; growths[arena].has_vacated && offset < range_size();) {
        found = *range_step(offset) == ARENA_LIMIT + arena ? found + HUGE_PAGE_SIZE : 0;
        offset += HUGE_PAGE_SIZE;
        char *start = (char *)range_base() + offset - found;
        if (found >= size)
            return kernel_map_at(start, size, 0) ? start : NULL;
    }
    return NULL;
}

static char *map_new(struct growth *growth, size_t size)
{
    if (growth->mapped.end + size > growth->claimed && !claim_room(growth, size))
        return NULL;
    uintptr_t start = growth->mapped.end;
    if (!advance(&growth->mapped, start + size))
        return NULL;
    growth->total_mapped += size;
    return (char *)start;
}

struct extent range_extend(enum arena arena, size_t size, bool named)
{
    if (size > range_limit)
        return (struct extent){0};
    struct extent fresh = {.size = round_up(size, HUGE_PAGE_SIZE)};
    if (!(fresh.start = map_vacated(arena, fresh.size))) {
        fresh.size = bytes_to_map(arena, size, named);
        fresh.start = map_new(&growths[arena], fresh.size);
    }
    if (!fresh.start)
        return (struct extent){0};
    label_steps(fresh, arena);
    if (!named) {
        /* Less than a huge page's worth cannot get one. */
        if (growths[arena].total_mapped >= HUGE_PAGE_SIZE)
            kernel_use_huge_pages(fresh.start, fresh.size, arena == ARENA_HUGE_PAGES);
    } else if (!kernel_name_with_windows(fresh.start, fresh.size, "cold")) {
        range_vacate(fresh);
        return (struct extent){0};
    }
    return fresh;
}
