#include "profile/model/loads.h"

enum {
    LINE = 64,
    /* Training sees one turn in 32, so these stand for a walk over 8,000 lines, or half a MiB. */
    FEWEST_STEPS = 256,
    /* The recorder meets each line of a small set for the first time at last, and counts a miss. So
     * up to as many steps as its cache has lines are believed only of a load that often misses. */
    SURE_STEPS = 8192,
    OFTEN_PART = 16,
    NOTABLE_STEPS = FEWEST_STEPS / 8,
    /* A miss to memory takes as long as about this many prefetches. Not every step would have been
     * one, so a load must afford a few to get any. */
    PREFETCHES_PER_MISS = 256,
    FEWEST_AFFORDED = 4,
    /* At least one miss in so many is a step, and as much of the steps' length is not undone. A
     * walk through a tree goes back and forth, but only a random one gets nowhere. */
    STEADY_PART = 8,
    /* Far enough to hide memory's latency, and near enough to stay in the same span. */
    STEPS_AHEAD = 8,
    SHORTEST_DISTANCE = 1536,
    LONGEST_DISTANCE = 4096,
    /* A core has only so many misses under way. */
    MOST_LINES = 12,
};

static void add(uint64_t *sum, uint64_t term, uint64_t weight)
{
    *sum = saturating_add(*sum, saturating_multiply(term, weight));
}

void load_counts_add(struct load_counts *sum, const struct load_counts *term, uint64_t weight)
{
    add(&sum->seen, term->seen, weight);
    add(&sum->misses, term->misses, weight);
    add(&sum->steps, term->steps, weight);
    add(&sum->up, term->up, weight);
    add(&sum->down, term->down, weight);
}

bool load_is_notable(const struct load_counts *counts)
{
    return counts->steps >= NOTABLE_STEPS;
}

static uint64_t clamp(uint64_t value, uint64_t lowest, uint64_t highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

/* A load that moves by several lines passes objects that other code reads, so all of its stride is
 * fetched. Strides vary, and twice their mean leaves few gaps. */
struct prefetch earned_prefetch(const struct load_counts *counts, uint64_t runs)
{
    const bool rises = counts->up > counts->down;
    const uint64_t drift = rises ? counts->up - counts->down : counts->down - counts->up;
    const uint64_t affordable =
        saturating_multiply(counts->steps, PREFETCHES_PER_MISS) / (counts->seen ? counts->seen : 1);
    const uint64_t needed = counts->misses >= counts->seen / OFTEN_PART ? FEWEST_STEPS : SURE_STEPS;
    if (counts->steps / (runs ? runs : 1) < needed || affordable < FEWEST_AFFORDED ||
        counts->steps < counts->misses / STEADY_PART ||
        drift <= saturating_add(counts->up, counts->down) / STEADY_PART)
        return (struct prefetch){0};
    const uint64_t stride = clamp(drift / counts->steps, 0, LONGEST_DISTANCE);
    const int distance =
        (int)clamp(stride * STEPS_AHEAD, SHORTEST_DISTANCE, LONGEST_DISTANCE) / LINE * LINE;
    const uint64_t lines =
        clamp((2 * stride + LINE / 2) / LINE, 1, clamp(affordable, 1, MOST_LINES));
    return (struct prefetch){(int16_t)(rises ? distance : -distance), (uint16_t)lines};
}
