#include "profile/model/pollution.h"

enum {
    LINE = 64,
    FEWEST_SAMPLES = 16,
    /* At most one line in so many is used again in time. */
    REUSED_PART = 8,
    /* Colouring a page costs as much as reading it many times, so a buffer that is filled and read
     * once or twice is left alone. A table is not read in passes, and need only be probed widely.
     */
    FEWEST_PASSES = 3,
    PROBED_PART = 4,
    FEWEST_LINES = 1 << 19,
    /* Twice the largest private caches. */
    SMALLEST_STREAM = 4 << 20,
    /* A smaller table gains from the shared cache, of which a slice would leave it little. A stream
     * keeps half of that, and the processor fetches the rest ahead. */
    SMALLEST_TABLE = 32 << 20,
};

enum pollution earned_pollution(const struct context_counts *counts, uint64_t runs)
{
    const struct reuse_counts *reuse = &counts->reuse;
    const uint64_t passed = saturating_add(reuse->streamed, reuse->scattered);
    runs = runs ? runs : 1;
    if (passed < FEWEST_SAMPLES || reuse->reused > passed / (REUSED_PART - 1) ||
        reuse->lines / runs < FEWEST_LINES)
        return POLLUTION_NONE;
    const uint64_t size =
        counts->live / runs > counts->max_size ? counts->live / runs : counts->max_size;
    const uint64_t own_lines = counts->bytes / LINE;
    if (reuse->streamed > reuse->scattered)
        return size >= SMALLEST_STREAM && reuse->lines / FEWEST_PASSES >= own_lines
                   ? POLLUTION_STREAMED
                   : POLLUTION_NONE;
    return size >= SMALLEST_TABLE && reuse->lines >= own_lines / PROBED_PART ? POLLUTION_SCATTERED
                                                                             : POLLUTION_NONE;
}
