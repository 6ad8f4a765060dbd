#include "profile/text/order.h"

#include <stdlib.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

uint32_t *order_frames(const struct profile *profile, size_t *count)
{
    AUTO_FREE bool *used = allocate(profile->frame_count, sizeof *used);
    for (size_t i = 0; i < profile->context_count; i++)
        for (uint32_t level = 0; level < profile->contexts[i].depth; level++)
            used[profile->contexts[i].frames[level]] = true;

    uint32_t *frames = allocate(profile->frame_count, sizeof *frames);
    *count = 0;
    for (uint32_t frame = 0; frame < profile->frame_count; frame++)
        if (used[frame])
            frames[(*count)++] = frame;
    qsort_r(frames, *count, sizeof *frames, compare_frames, (void *)profile);
    return frames;
}

/* Comparing whole stacks would miss the cache at every step. So contexts are sorted on keys, each
 * holding the ranks of as many frames as fit, and then again wherever their keys were equal. */
struct keyed_context {
    uint64_t key;
    uint32_t index;
};

struct sorter {
    const struct profile *profile;
    uint32_t *ranks; /* By frame. They start at 1, so a stack precedes those that continue it. */
    unsigned rank_bits, ranks_per_key;
    uint32_t *order;
    struct keyed_context *items;
};

/* A part of the order whose contexts agree in all frames before `level`. */
struct tie {
    uint32_t start, count, level;
};

static int compare_keys(const void *left, const void *right)
{
    const struct keyed_context *a = left, *b = right;
    return COMPARE(a->key, b->key);
}

static uint64_t key_at(const struct sorter *sorter, const struct context *context, uint32_t level)
{
    uint64_t key = 0;
    for (uint32_t i = level; i < level + sorter->ranks_per_key; i++)
        key =
            key << sorter->rank_bits | (i < context->depth ? sorter->ranks[context->frames[i]] : 0);
    return key;
}

static void sort_tie(const struct sorter *sorter, struct tie tie)
{
    uint32_t *order = sorter->order + tie.start;
    struct keyed_context *items = sorter->items + tie.start;
    /* Ties are taken from the front, so what lies after this one is needed next. */
    const size_t rest = sorter->profile->context_count - tie.start;
    bool sorted = true;
    for (size_t i = 0; i < tie.count; i++) {
        const struct context *context = context_in_order(sorter->profile, order, i, rest);
        items[i] = (struct keyed_context){key_at(sorter, context, tie.level), order[i]};
        sorted = sorted && (i == 0 || items[i - 1].key <= items[i].key);
    }
    if (sorted)
        return;
    qsort(items, tie.count, sizeof *items, compare_keys);
    for (size_t i = 0; i < tie.count; i++)
        order[i] = items[i].index;
}

/* No two stacks are equal, so every tie is broken in the end. */
static void sort_contexts(const struct sorter *sorter)
{
    const struct keyed_context *items = sorter->items;
    AUTO_FREE struct tie *ties = NULL;
    size_t pending = 0;
    APPEND(ties, pending, (struct tie){0, sorter->profile->context_count, 0});
    while (pending) {
        const struct tie tie = ties[--pending];
        sort_tie(sorter, tie);
        for (uint32_t end = tie.start + tie.count, start = end; end > tie.start; end = start) {
            while (start > tie.start && items[start - 1].key == items[end - 1].key)
                start--;
            if (end - start > 1)
                APPEND(ties, pending,
                       (struct tie){start, end - start, tie.level + sorter->ranks_per_key});
        }
    }
}

uint32_t *order_contexts(const struct profile *profile, const uint32_t *frames, size_t count)
{
    const unsigned rank_bits = 64 - __builtin_clzll(count | 1);
    const struct sorter sorter = {
        .profile = profile,
        .ranks = allocate(profile->frame_count, sizeof *sorter.ranks),
        .rank_bits = rank_bits,
        .ranks_per_key = 64 / rank_bits,
        .order = allocate(profile->context_count, sizeof *sorter.order),
        .items = allocate(profile->context_count, sizeof *sorter.items),
    };
    for (size_t i = 0; i < count; i++)
        sorter.ranks[frames[i]] = i + 1;
    for (size_t i = 0; i < profile->context_count; i++)
        sorter.order[i] = i;
    sort_contexts(&sorter);
    free(sorter.items);
    free(sorter.ranks);
    return sorter.order;
}
