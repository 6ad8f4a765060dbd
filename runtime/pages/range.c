#include "runtime/pages/range.h"

#define LARGEST_RANGE ((size_t)1 << 40)

/* Memory is mapped in whole steps, and each step belongs to one arena. */
#define STEP HUGE_PAGE_SIZE

/* An arena claims this much of the range at a time, so that its memory is mostly contiguous. The
 * table's part for it is a whole number of pages of any size. */
#define CLAIM (128 * MIB)

/* Each time that cold windows are mapped takes a new memfd, so they are mapped well ahead. */
#define LEAST_COLD_AHEAD (16 * MIB)

struct range range;

/* An arena's latest claim: next <= mapped <= end. */
struct claim {
    uintptr_t next, mapped, end;
    size_t total_mapped;
};

static struct claim claims[ARENA_LIMIT];
static size_t range_limit;
static uint8_t step_arenas[LARGEST_RANGE / STEP];

static size_t table_size(size_t range_size)
{
    return range_size / SPAN_SIZE * LINE_SIZE;
}

static uintptr_t range_base(void)
{
    return range.first_span << SPAN_SHIFT;
}

/* The table comes first, then the range. */
static bool settle_at(uintptr_t address, size_t limit)
{
    void *table = (void *)round_up(address, STEP);
    if (!address || !kernel_map_at(table, table_size(CLAIM), 0))
        return false;
    kernel_unmap(table, table_size(CLAIM));
    range.spans = table;
    range.first_span = round_up((uintptr_t)table + table_size(limit), STEP) >> SPAN_SHIFT;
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
    uintptr_t offset = (self >> 12) * STEP % (top / 8);
    if (limit >= 256 * CLAIM && settle_at(top / 4 + offset, limit))
        return true;

    /* Emulators and sanitizers lay out memory their own way. */
    for (limit = 256 * CLAIM; limit >= 4 * CLAIM; limit /= 2) {
        if (settle_at((uintptr_t)kernel_find_gap(2 * limit), limit))
            return true;
    }
    return false;
}

static bool extend_claim(struct claim *claim, size_t size)
{
    size_t used = relaxed_load(&range.span_count) * SPAN_SIZE;
    size = round_up(size + STEP, CLAIM);
    if (size > range_limit - used ||
        !kernel_map_at((char *)range.spans + table_size(used), table_size(size), 0))
        return false;
    uintptr_t start = range_base() + used;
    if (claim->end != start)
        claim->next = claim->mapped = start + (used ? 0 : STEP);
    claim->end = start + size;
    atomic_store(&range.span_count, (used + size) / SPAN_SIZE);
    return true;
}

static bool map_steps(enum arena arena, struct claim *claim, size_t size)
{
    void *start = (void *)claim->mapped;
    if (!kernel_map_at(start, size, 0))
        return false;
    if (arena != ARENA_COLD) {
        kernel_use_huge_pages(start, size, arena == ARENA_HUGE_PAGES);
    } else if (!kernel_name_with_windows(start, size, "cold")) {
        kernel_unmap(start, size);
        return false;
    }
    for (size_t done = 0; done < size; done += STEP)
        step_arenas[(claim->mapped + done - range_base()) / STEP] = (uint8_t)arena;
    claim->mapped += size;
    claim->total_mapped += size;
    return true;
}

static size_t bytes_to_map_ahead(enum arena arena, const struct claim *claim)
{
    if (arena != ARENA_COLD || kernel_limits_address_space())
        return 0;
    size_t half = round_up(claim->total_mapped / 2, STEP);
    return half > LEAST_COLD_AHEAD ? half : LEAST_COLD_AHEAD;
}

static void *extend(enum arena arena, size_t size, size_t alignment)
{
    struct claim *claim = &claims[arena];
    if (size > range_limit || alignment > range_limit)
        return NULL;
    if (round_up(claim->next, alignment) + size > claim->mapped) {
        size_t ahead = bytes_to_map_ahead(arena, claim);
        size_t most = round_up(size + alignment, STEP) + ahead;
        if (claim->end - claim->mapped < most && !extend_claim(claim, most))
            return NULL;
        uintptr_t end = round_up(round_up(claim->next, alignment) + size, STEP);
        if (!map_steps(arena, claim, end - claim->mapped + ahead))
            return NULL;
    }
    uintptr_t start = round_up(claim->next, alignment);
    claim->next = start + size;
    ASSERT(claim->next <= claim->mapped && claim->mapped <= claim->end);
    return (void *)start;
}

void *range_extend(enum arena arena, size_t size, size_t alignment)
{
    lock(LOCK_RANGE);
    void *memory = extend(arena, size, alignment);
    unlock(LOCK_RANGE);
    return memory;
}

enum arena range_arena_of(const void *address)
{
    size_t number = span_number_at(address);
    return range_has_span(number) ? step_arenas[number / (STEP / SPAN_SIZE)] : ARENA_NONE;
}
