/* A context's counts, and the hint that they earn. Arithmetic on them saturates, which keeps it
 * associative and commutative. */
#ifndef CALLSITE_PROFILE_MODEL_COUNTS_H
#define CALLSITE_PROFILE_MODEL_COUNTS_H

#include "runtime/raw_format.h"

static inline uint64_t saturating_add(uint64_t a, uint64_t b)
{
    uint64_t sum;
    return __builtin_add_overflow(a, b, &sum) ? UINT64_MAX : sum;
}

static inline uint64_t saturating_multiply(uint64_t a, uint64_t b)
{
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/* A zeroed `sum` is the sum of nothing. Sizes mean nothing where `count` is 0, and become 0. */
void counts_add(struct context_counts *sum, const struct context_counts *term);

struct context_counts counts_times(const struct context_counts *counts, uint64_t weight);

enum hint { HINT_NOTCOLD, HINT_COLD };

/* A context can be cold when its objects live for at least `lifetime` of the run and are idle for
 * at least `idle` of that life, both in thousandths. */
struct thresholds {
    uint32_t lifetime;
    uint32_t idle;
};

enum { DEFAULT_COLD_LIFETIME = 50, DEFAULT_COLD_IDLE = 800 };
#define DEFAULT_THRESHOLDS ((struct thresholds){DEFAULT_COLD_LIFETIME, DEFAULT_COLD_IDLE})

/* The hint that the counts earn. `reason`, unless NULL, receives a short constant phrase. */
enum hint classify(const struct context_counts *counts, const struct thresholds *thresholds,
                   const char **reason);

#endif
