#include "profile/model/fold.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/invariant.h"
#include "profile/base/memory.h"

/* Stacks up to this deep need no memory from the heap. */
enum { SHALLOW = 64 };

/* Frames of nameless code may belong to any functions, so only the very same frame recurs. */
static bool same_function(const struct profile *profile, uint32_t a, uint32_t b)
{
    const uint32_t function = profile->frames[a].function;
    return function == profile->frames[b].function &&
           (a == b || profile->functions[function].name[0]);
}

void find_cycles(const struct profile *profile, const uint32_t *frames, uint32_t depth,
                 bool *on_cycle)
{
    unsigned bits = 8;
    while ((1ULL << bits) < 4ULL * depth)
        bits++;
    const size_t mask = ((size_t)1 << bits) - 1;

    /* A hash table of each function's innermost position, plus 1. */
    uint32_t shallow[5 * SHALLOW] = {0};
    uint32_t *table = depth <= SHALLOW ? shallow : allocate(mask + 1 + depth, sizeof *table);
    uint32_t *innermost = table + mask + 1;
    for (uint32_t i = 0; i < depth; i++) {
        size_t bucket = profile->frames[frames[i]].function * 0x9e3779b97f4a7c15ULL >> (64 - bits);
        while (table[bucket] && !same_function(profile, frames[table[bucket] - 1], frames[i]))
            bucket = (bucket + 1) & mask;
        if (!table[bucket])
            table[bucket] = i + 1;
        innermost[i] = table[bucket] - 1;
    }

    uint32_t reach = depth;
    for (uint32_t i = depth; i-- > 0;) {
        if (innermost[i] < reach)
            reach = innermost[i];
        on_cycle[i] = reach < i;
    }
    if (table != shallow)
        free(table);
}

static uint32_t sort_distinct(const struct profile *profile, uint32_t *calls, uint32_t count)
{
    qsort_r(calls, count, sizeof *calls, compare_frames, (void *)profile);
    uint32_t distinct = 1;
    for (uint32_t i = 1; i < count; i++)
        if (calls[i] != calls[distinct - 1])
            calls[distinct++] = calls[i];
    return distinct;
}

static void move_call(uint32_t *calls, uint32_t from, uint32_t to)
{
    const uint32_t call = calls[from];
    if (from < to)
        memmove(calls + from, calls + from + 1, (to - from) * sizeof *calls);
    else
        memmove(calls + to + 1, calls + to, (from - to) * sizeof *calls);
    calls[to] = call;
}

/* Folds the calls on one cycle and returns how many remain. They are sorted, except that the
 * function through which the cycle is entered stays outermost. Unless the cycle is also left
 * there, that function comes innermost as well, so that the result still reads as one cycle. */
static uint32_t fold_cycle(const struct profile *profile, uint32_t leaving, uint32_t *calls,
                           uint32_t count)
{
    const uint32_t entering = calls[count - 1];
    count = sort_distinct(profile, calls, count);

    uint32_t first = 0;
    uint32_t last = count - 1;
    while (!same_function(profile, calls[first], entering))
        first++;
    while (!same_function(profile, calls[last], entering))
        last--;

    if (same_function(profile, leaving, entering)) {
        move_call(calls, last, count - 1);
        return count;
    }
    if (first == last) /* The function recurs, so this call was there twice: there is room. */
        calls[count++] = calls[first];
    else
        move_call(calls, last, count - 1);
    move_call(calls, first, 0);
    return count;
}

uint32_t fold_cycles(const struct profile *profile, uint32_t *frames, uint32_t depth)
{
    bool shallow[SHALLOW];
    bool *on_cycle = depth <= SHALLOW ? shallow : allocate(depth, sizeof *on_cycle);
    find_cycles(profile, frames, depth, on_cycle);

    uint32_t folded = 0;
    for (uint32_t start = 0, end; start < depth; start = end) {
        for (end = start + 1; end < depth && on_cycle[end];)
            end++;
        uint32_t count = end - start;
        if (count > 1)
            count = 1 + fold_cycle(profile, frames[start], frames + start + 1, count - 1);
        ASSERT(count <= end - start);
        memmove(frames + folded, frames + start, count * sizeof *frames);
        folded += count;
    }
    if (on_cycle != shallow)
        free(on_cycle);
    return folded;
}
