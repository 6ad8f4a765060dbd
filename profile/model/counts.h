/* Arithmetic on counts. It saturates, which keeps it associative and commutative. */
#ifndef CALLSITE_PROFILE_MODEL_COUNTS_H
#define CALLSITE_PROFILE_MODEL_COUNTS_H

#include "runtime/raw_format.h"

#ifdef __cplusplus
extern "C" {
#endif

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

#ifdef __cplusplus
}
#endif

#endif
