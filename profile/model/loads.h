/* The loads that walk through the heap, and the prefetch that each earns. */
#ifndef CALLSITE_PROFILE_MODEL_LOADS_H
#define CALLSITE_PROFILE_MODEL_LOADS_H

#include <stdbool.h>
#include <stdint.h>

#include "profile/model/counts.h"

enum { PREFETCH_MAX_DISTANCE = 16384, PREFETCH_MAX_LINES = 16 };

/* Fetch so many cache lines, from `distance` bytes beyond the load's address on. All 0 for none. */
struct prefetch {
    int16_t distance;
    uint16_t lines;
};

static inline bool same_prefetch(struct prefetch a, struct prefetch b)
{
    return a.distance == b.distance && a.lines == b.lines;
}

/* A zeroed `sum` is the sum of nothing. */
void load_counts_add(struct load_counts *sum, const struct load_counts *term, uint64_t weight);

/* Whether one run's counts are worth a line in a profile. */
bool load_is_notable(const struct load_counts *counts);

/* `counts` are the sums of so many runs. */
struct prefetch earned_prefetch(const struct load_counts *counts, uint64_t runs);

#endif
