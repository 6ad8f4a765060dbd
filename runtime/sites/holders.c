/* A holder is a site's number plus one, or 0 for none. */
#include "runtime/sites/holders.h"

#include "runtime/heap/census.h"
#include "runtime/pages/mapping.h"
#include "runtime/pools/span.h"

static _Atomic uint32_t *holder_at(const void *place)
{
    size_t offset = (uintptr_t)place - range_base();
    return &range.claims[offset / CLAIM_SIZE].holders[offset % CLAIM_SIZE / LARGEST_SMALL_SIZE];
}

void holders_credit(void *object, const struct site *site)
{
    uint32_t holder = site ? site->number + 1 : 0;
    const struct span *span = span_holding(object);
    if (range_arena_of(object) == ARENA_NONE)
        mapping_set_holder(object, holder);
    else
        relaxed_store(holder_at(span ? span_memory(span) : object), holder);
}

struct sums {
    struct holding *by_holder;
    size_t count;
};

/* A site that is newer than the sums counts as none. */
static struct holding *sum_of(const struct sums *sums, uint32_t holder)
{
    return &sums->by_holder[holder < sums->count ? holder : 0];
}

static void add_in_arena(const void *place, size_t bytes, void *sums)
{
    struct holding *sum = sum_of(sums, relaxed_load(holder_at(place)));
    sum->bytes += bytes;
    sum->cold += placement_of(place) == COLD ? bytes : 0;
}

static void add_mapping(uint32_t holder, size_t bytes, void *sums)
{
    sum_of(sums, holder)->bytes += bytes;
}

static uint32_t rank(struct holding largest[MAILBOX_SITES], uint32_t count, struct holding holding)
{
    uint32_t place = count;
    for (; place > 0 && largest[place - 1].bytes < holding.bytes; place--) {
        if (place < MAILBOX_SITES)
            largest[place] = largest[place - 1];
    }
    if (place < MAILBOX_SITES)
        largest[place] = holding;
    return count + (count < MAILBOX_SITES);
}

uint32_t holders_find_largest(struct holding largest[MAILBOX_SITES])
{
    struct sums sums = {.count = site_count() + 1};
    if (!(sums.by_holder = kernel_map(sums.count * sizeof *sums.by_holder)))
        return 0;
    census_visit(add_in_arena, &sums);
    mapping_visit(add_mapping, &sums);
    uint32_t count = 0;
    for (uint32_t holder = 0; holder < sums.count; holder++) {
        struct holding holding = sums.by_holder[holder];
        if (holder)
            holding.caller = (uintptr_t)relaxed_load(&site_by_number(holder - 1)->caller);
        if (holding.bytes)
            count = rank(largest, count, holding);
    }
    kernel_unmap(sums.by_holder, sums.count * sizeof *sums.by_holder);
    return count;
}
