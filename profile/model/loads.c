#include "profile/model/loads.h"

#include <math.h>
#include <stdlib.h>

enum {
    LINE = 64,
    /* Training sees one turn in 32, so these stand for a walk through about a MiB. */
    FEWEST_STEPS = 512,
    NOTABLE_STEPS = FEWEST_STEPS / 16,
    STEPS_AHEAD = 12,
    SHORTEST_DISTANCE = 512,
    LONGEST_DISTANCE = 4096,
    MOST_LINES = 4,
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

static double knob(const char *name, double usual)
{
    return getenv(name) ? atof(getenv(name)) : usual;
}

struct prefetch earned_prefetch(const struct load_counts *counts, uint64_t runs)
{
    const bool rises = counts->up > counts->down;
    const uint64_t drift = rises ? counts->up - counts->down : counts->down - counts->up;
    if (counts->steps / (runs ? runs : 1) < knob("K_STEPS", FEWEST_STEPS) ||
        counts->steps < counts->seen * knob("K_SEEN", 0.05) ||
        counts->steps < counts->misses * knob("K_NEAR", 0.33) ||
        drift < saturating_add(counts->up, counts->down) * knob("K_DRIFT", 0.33))
        return (struct prefetch){0};
    const uint64_t stride = drift / counts->steps;
    const uint64_t distance = clamp(stride * knob("K_AHEAD", STEPS_AHEAD), knob("K_MIN", SHORTEST_DISTANCE), knob("K_MAX", LONGEST_DISTANCE));
    const int rounded = (int)(distance / LINE * LINE);
    return (struct prefetch){.distance = (int16_t)(rises ? rounded : -rounded),
                             .lines = clamp((stride + LINE / 2) / LINE, 1, knob("K_LINES", MOST_LINES))};
}
