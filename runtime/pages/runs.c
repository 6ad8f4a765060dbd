/* Each grain has a bit that says whether it is free, and a search takes the lowest run that fits.
 * Hints let it skip a zone, or a whole claim. A hint may promise too much, and the search that
 * finds that out corrects it. One that promises too little, after fork, only hides some memory. */
#include "runtime/pages/runs.h"

/* In grains, like every number below. */
#define WORD 64
#define ZONE (HUGE_PAGE_SIZE / GRAIN)
#define CLAIM (CLAIM_SIZE / GRAIN)

struct bits {
    uint64_t free, dirty;
};

/* For each alignment from a grain to a zone: the longest free run that has it, up to ZONE. */
#define ALIGNMENT_COUNT 12
struct hint {
    uint16_t longest[ALIGNMENT_COUNT];
};

struct run_map {
    struct hint hints[CLAIM / ZONE]; /* For the free runs that start in each zone. */
    uint32_t zones_given_to;         /* A bit for each, until a purge passes. */
    _Alignas(LINE_SIZE) struct bits words[CLAIM / WORD];
} __attribute__((may_alias));
_Static_assert(sizeof(struct run_map) == RUN_MAP_SIZE && CLAIM / ZONE == 32, "it fits its room");

struct claim_hint {
    struct hint hint; /* The most that its zones promise. */
    uint8_t arena;
};
_Static_assert(sizeof(struct claim_hint) == CLAIM_HINT_SIZE, "it fits its room");

static size_t grain_at(const char *address)
{
    return ((uintptr_t)address - range_base()) / GRAIN;
}

static char *address_of(size_t grain)
{
    return (char *)(range_base() + grain * GRAIN);
}

static struct extent extent_of(size_t first, size_t end)
{
    return (struct extent){address_of(first), (end - first) * GRAIN};
}

static size_t grain_count(void)
{
    return range_size() / GRAIN;
}

static struct run_map *map_of(size_t grain)
{
    return (struct run_map *)range.claims[grain / CLAIM].run_map;
}

static struct bits *word_of(size_t grain)
{
    return &map_of(grain)->words[grain % CLAIM / WORD];
}

static struct hint *hint_of(size_t grain)
{
    return &map_of(grain)->hints[grain % CLAIM / ZONE];
}

static uint32_t zone_bit(size_t grain)
{
    return 1U << grain % CLAIM / ZONE;
}

static size_t next_multiple(size_t grain, size_t power_of_two)
{
    return (grain | (power_of_two - 1)) + 1;
}

/* The bits of the word that holds `grain`, from there up to `end`. */
static uint64_t mask_from(size_t grain, size_t end)
{
    return UINT64_MAX >> (WORD - least(end - grain, WORD)) << grain % WORD;
}

/* Most words are uniform, and the general case is a call on the oldest processors. */
static size_t count_bits(uint64_t word)
{
    return !word || !~word ? word & WORD : (size_t)__builtin_popcountll(word);
}

#define EACH_WORD(grain, first, end)                                                               \
    for (size_t grain = (first); (grain) < (end); (grain) = next_multiple(grain, WORD))

/* The first grain from `first` on that is free, or that is not; `end` if there is none before. */
static size_t first_that_is(bool free, size_t first, size_t end)
{
    EACH_WORD (grain, first, end) {
        uint64_t found = (free ? word_of(grain)->free : ~word_of(grain)->free) >> grain % WORD;
        if (found)
            return least(grain + (size_t)__builtin_ctzll(found), end);
    }
    return end;
}

/* Where the free grains that end at `grain` start, or some place a zone or more before it. */
static size_t start_of_free(size_t grain)
{
    for (size_t from = grain; from - grain < ZONE;) {
        size_t below = (grain - 1) % WORD + 1;
        uint64_t taken = ~word_of(grain - 1)->free << (WORD - below);
        if (taken)
            return grain - (size_t)__builtin_clzll(taken);
        grain -= below;
    }
    return grain;
}

struct search {
    size_t count;
    size_t alignment; /* In bytes. */
    size_t rank;      /* The alignment's place in a hint. */
    size_t seen;      /* No fit starts below this. */
    bool skips_frozen;
};

static bool promises(const struct hint *hint, const struct search *search)
{
    return hint->longest[search->rank] >= least(search->count, ZONE);
}

/* No run with the search's alignment is longer, so none with a stricter one is. */
static void lower(struct hint *hint, const struct search *search, size_t longest)
{
    for (size_t rank = search->rank; search->alignment <= HUGE_PAGE_SIZE && rank < ALIGNMENT_COUNT;
         rank++)
        hint->longest[rank] = (uint16_t)least(hint->longest[rank], longest);
}

static void raise_to(struct hint *hint, uint16_t length)
{
    for (size_t rank = 0; rank < ALIGNMENT_COUNT; rank++)
        hint->longest[rank] = hint->longest[rank] > length ? hint->longest[rank] : length;
}

/* The first grain of a fit that starts in the zone, or 0. */
static size_t search_zone(struct search *search, size_t zone)
{
    size_t longest = 0;
    size_t limit = grain_count();
    for (size_t grain = zone; (grain = first_that_is(true, grain, zone + ZONE)) < zone + ZONE;) {
        size_t first = grain_at((char *)round_up((uintptr_t)address_of(grain), search->alignment));
        size_t end = first_that_is(false, grain, least(first + search->count, limit));
        if (end == first + search->count)
            return first;
        if (end > first + longest)
            longest = end - first;
        search->seen = grain = end;
        if (grain >= zone + ZONE)
            break;
    }
    lower(hint_of(zone), search, longest);
    return 0;
}

static bool skips(const struct search *search, size_t zone)
{
    return search->seen >= zone + ZONE ||
           (search->skips_frozen &&
            relaxed_load(&range_cold_zone(address_of(zone))->backing) == BACKING_FROZEN);
}

static size_t search_claim(struct search *search, size_t claim)
{
    size_t longest = 0;
    struct hint *hint = hint_of(claim);
    for (size_t zone = claim; zone < claim + CLAIM; zone += ZONE, hint++) {
        size_t first =
            promises(hint, search) && !skips(search, zone) ? search_zone(search, zone) : 0;
        if (first)
            return first;
        if (hint->longest[search->rank] > longest)
            longest = hint->longest[search->rank];
    }
    lower(&range.claim_hints[claim / CLAIM].hint, search, longest);
    return 0;
}

static char *find(enum arena arena, size_t size, size_t alignment, bool skips_frozen)
{
    ASSERT(size && size % GRAIN == 0);
    size_t rank = alignment > GRAIN ? (size_t)__builtin_ctzl(alignment / GRAIN) : 0;
    struct search search = {.count = size / GRAIN,
                            .alignment = alignment,
                            .rank = least(rank, ALIGNMENT_COUNT - 1),
                            .skips_frozen = skips_frozen};
    for (size_t claim = 0, end = grain_count(); claim < end; claim += CLAIM) {
        const struct claim_hint *summary = &range.claim_hints[claim / CLAIM];
        size_t first = summary->arena == arena && promises(&summary->hint, &search)
                           ? search_claim(&search, claim)
                           : 0;
        if (first)
            return address_of(first);
    }
    return NULL;
}

char *runs_find(enum arena arena, size_t size, size_t alignment)
{
    return find(arena, size, alignment, false);
}

char *runs_find_unfrozen(enum arena arena, size_t size, size_t alignment)
{
    return find(arena, size, alignment, true);
}

bool runs_are_free(struct extent run)
{
    size_t end = grain_at(run.start) + run.size / GRAIN;
    return end <= grain_count() && first_that_is(false, grain_at(run.start), end) == end;
}

struct dirt runs_take(struct extent run)
{
    size_t end = grain_at(run.start + run.size);
    size_t count = 0, first_dirty = 0, dirty_end = 0;
    EACH_WORD (grain, grain_at(run.start), end) {
        struct bits *word = word_of(grain);
        uint64_t mask = mask_from(grain, end);
        ASSERT((word->free & mask) == mask);
        uint64_t dirty = word->dirty & mask;
        if (dirty) {
            if (!count)
                first_dirty = grain - grain % WORD + (size_t)__builtin_ctzll(dirty);
            dirty_end = next_multiple(grain, WORD) - (size_t)__builtin_clzll(dirty);
            count += count_bits(dirty);
        }
        word->free &= ~mask;
        word->dirty |= mask;
    }
    return (struct dirt){count * GRAIN, extent_of(first_dirty, dirty_end)};
}

void runs_give(struct extent run)
{
    size_t first = grain_at(run.start);
    size_t end = first + run.size / GRAIN;
    EACH_WORD (grain, first, end) {
        ASSERT(!(word_of(grain)->free & mask_from(grain, end)));
        word_of(grain)->free |= mask_from(grain, end);
    }
    uint8_t arena = (uint8_t)range_arena_of(run.start);
    for (size_t grain = start_of_free(first); grain < end; grain = next_multiple(grain, ZONE)) {
        /* A zone that promises all it can needs no more measuring. */
        size_t reach = grain + ZONE;
        if (hint_of(grain)->longest[ALIGNMENT_COUNT - 1] < ZONE && reach > end)
            reach = first_that_is(false, end, least(reach, grain_count()));
        struct claim_hint *summary = &range.claim_hints[grain / CLAIM];
        summary->arena = arena;
        raise_to(hint_of(grain), (uint16_t)(reach - grain));
        raise_to(&summary->hint, (uint16_t)(reach - grain));
        map_of(grain)->zones_given_to |= zone_bit(grain);
    }
}

void runs_mark_clean(struct extent run)
{
    size_t end = grain_at(run.start + run.size);
    EACH_WORD (grain, grain_at(run.start), end)
        word_of(grain)->dirty &= ~mask_from(grain, end);
}

void runs_mark_dirty(struct extent run)
{
    size_t end = grain_at(run.start + run.size);
    EACH_WORD (grain, grain_at(run.start), end)
        word_of(grain)->dirty |= mask_from(grain, end);
}

struct dirt_count runs_count_dirt(struct extent run)
{
    struct dirt_count count = {0};
    size_t end = grain_at(run.start + run.size);
    EACH_WORD (grain, grain_at(run.start), end) {
        uint64_t dirty = word_of(grain)->dirty & mask_from(grain, end);
        count.all += GRAIN * count_bits(dirty);
        count.free += GRAIN * count_bits(dirty & word_of(grain)->free);
    }
    return count;
}

static bool any_is_dirty(size_t first, size_t end)
{
    return first < end && runs_count_dirt(extent_of(first, end)).all;
}

struct extent runs_next_to_purge(const char *from, bool or_zone)
{
    size_t page = kernel_page_size() / GRAIN;
    for (size_t grain = grain_at(from); grain < grain_count();) {
        size_t zone_end = next_multiple(grain, ZONE);
        struct run_map *map = map_of(grain);
        bool is_entered = grain % ZONE != 0;
        if (!is_entered && or_zone && first_that_is(false, grain, zone_end) == zone_end)
            return extent_of(grain, zone_end);
        if (!is_entered && !(map->zones_given_to & zone_bit(grain))) {
            grain = zone_end;
            continue;
        }
        if (!is_entered)
            map->zones_given_to &= ~zone_bit(grain);
        while (grain < zone_end) {
            size_t first = round_up(first_that_is(true, grain, zone_end), page);
            size_t end = first_that_is(false, first, zone_end);
            if (any_is_dirty(first, end - end % page))
                return extent_of(first, end - end % page);
            grain = end > first ? end : least(first + 1, zone_end);
        }
    }
    return (struct extent){0};
}

char *runs_pass_over_zone(const char *run)
{
    size_t grain = grain_at(run);
    map_of(grain)->zones_given_to |= zone_bit(grain);
    return address_of(next_multiple(grain, ZONE));
}
