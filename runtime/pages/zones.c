#include "runtime/pages/zones.h"

/* Each split zone may cost two of the 65,530 mappings that a process can have. */
#define MOST_SPLIT 12000

static size_t split_count;

static size_t offset_of(struct extent zone)
{
    return (uintptr_t)zone.start - range_base();
}

static uint32_t *split_bits(struct extent zone)
{
    return &range.claims[offset_of(zone) / CLAIM_SIZE].split_zones;
}

static uint32_t bit_of(struct extent zone)
{
    return 1U << offset_of(zone) % CLAIM_SIZE / HUGE_PAGE_SIZE;
}

static bool is_split(struct extent zone)
{
    return *split_bits(zone) & bit_of(zone);
}

static bool is_huge(struct extent zone)
{
    return range_arena_of(zone.start) == ARENA_HUGE_PAGES && !is_split(zone);
}

static void set_split(struct extent zone, bool split)
{
    kernel_use_huge_pages(zone.start, zone.size, !split);
    *split_bits(zone) ^= bit_of(zone);
    split_count += split ? 1 : (size_t)-1;
}

bool zone_is_worth_splitting(struct extent pages, size_t enough)
{
    struct extent zone = zone_at(pages.start);
    return !is_huge(zone) || pages.size >= enough || runs_count_dirt(zone).free >= enough;
}

void zone_prepare_release(struct extent pages)
{
    struct extent zone = zone_at(pages.start);
    if (pages.size == HUGE_PAGE_SIZE && is_split(zone)) {
        set_split(zone, false);
    } else if (pages.size < HUGE_PAGE_SIZE && is_huge(zone) && split_count < MOST_SPLIT) {
        set_split(zone, true);
        /* What was never taken is in memory too, and is the next purge's to release. */
        runs_mark_dirty(zone);
        runs_pass_over_zone(zone.start);
    }
}

void zones_note_use(struct extent run)
{
    EACH_ZONE (zone, run) {
        if (is_split(zone) && runs_count_dirt(zone).all >= zone.size - zone.size / 64)
            set_split(zone, false);
    }
}
