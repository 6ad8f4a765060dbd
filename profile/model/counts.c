#include "profile/model/counts.h"

#include <stdbool.h>

void counts_add(struct context_counts *sum, const struct context_counts *term)
{
    if (term->count && (!sum->count || term->min_size < sum->min_size))
        sum->min_size = term->min_size;
    if (term->count && term->max_size > sum->max_size)
        sum->max_size = term->max_size;
    sum->count = saturating_add(sum->count, term->count);
    sum->bytes = saturating_add(sum->bytes, term->bytes);
    sum->live = saturating_add(sum->live, term->live);
    sum->idle = saturating_add(sum->idle, term->idle);
    sum->accesses = saturating_add(sum->accesses, term->accesses);
    sum->grown = saturating_add(sum->grown, term->grown);
    sum->reuse.lines = saturating_add(sum->reuse.lines, term->reuse.lines);
    sum->reuse.reused = saturating_add(sum->reuse.reused, term->reuse.reused);
    sum->reuse.streamed = saturating_add(sum->reuse.streamed, term->reuse.streamed);
    sum->reuse.scattered = saturating_add(sum->reuse.scattered, term->reuse.scattered);
}

struct context_counts counts_times(const struct context_counts *counts, uint64_t weight)
{
    return (struct context_counts){
        .count = saturating_multiply(counts->count, weight),
        .bytes = saturating_multiply(counts->bytes, weight),
        .min_size = counts->min_size,
        .max_size = counts->max_size,
        .live = saturating_multiply(counts->live, weight),
        .idle = saturating_multiply(counts->idle, weight),
        .accesses = saturating_multiply(counts->accesses, weight),
        .grown = saturating_multiply(counts->grown, weight),
        .reuse = {saturating_multiply(counts->reuse.lines, weight),
                  saturating_multiply(counts->reuse.reused, weight),
                  saturating_multiply(counts->reuse.streamed, weight),
                  saturating_multiply(counts->reuse.scattered, weight)},
    };
}

/* Exact for any counts: with whole = 1000 q + r, the bound is q t + r t / 1000, rounded up. */
static bool reaches(uint64_t part, uint64_t whole, uint32_t thousandths)
{
    return part >= saturating_add(saturating_multiply(whole / 1000, thousandths),
                                  (whole % 1000 * thousandths + 999) / 1000);
}

static enum hint because(enum hint hint, const char *phrase, const char **reason)
{
    if (reason)
        *reason = phrase;
    return hint;
}

enum hint classify(const struct context_counts *counts, const struct thresholds *thresholds,
                   const char **reason)
{
    if (!counts->bytes)
        return because(HINT_NOTCOLD, "no bytes recorded", reason);
    if (!counts->live || !reaches(counts->live, counts->bytes, thresholds->lifetime)) {
        bool brief = !reaches(counts->live, counts->bytes, DEFAULT_COLD_LIFETIME);
        return because(HINT_NOTCOLD, brief ? "short-lived" : "not alive for long enough", reason);
    }
    if (!reaches(counts->idle, counts->live, thresholds->idle))
        return because(HINT_NOTCOLD, "long-lived but in use", reason);
    return because(HINT_COLD, "long-lived and idle", reason);
}
