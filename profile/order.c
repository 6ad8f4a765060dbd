#include "profile/order.h"

#include <stdlib.h>
#include <string.h>

#include "profile/memory.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int compare_functions(const struct function *a, const struct function *b)
{
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->unit, b->unit);
}

static int compare_frames(const void *left, const void *right, void *data)
{
    const struct profile *profile = data;
    const struct frame *a = &profile->frames[*(const uint32_t *)left];
    const struct frame *b = &profile->frames[*(const uint32_t *)right];
    if (a->function != b->function)
        return compare_functions(&profile->functions[a->function],
                                 &profile->functions[b->function]);
    if (a->call.line_offset != b->call.line_offset)
        return COMPARE(a->call.line_offset, b->call.line_offset);
    if (a->call.column != b->call.column)
        return COMPARE(a->call.column, b->call.column);
    if (a->call.callee != b->call.callee)
        return strcmp(a->call.callee, b->call.callee);
    if (a->call.ordinal != b->call.ordinal)
        return COMPARE(a->call.ordinal, b->call.ordinal);
    return COMPARE(a->call.siblings, b->call.siblings);
}

uint32_t *order_frames(const struct profile *profile, size_t *count)
{
    bool *used = allocate(profile->frame_count, sizeof *used);
    for (size_t i = 0; i < profile->context_count; i++)
        for (uint32_t level = 0; level < profile->contexts[i].depth; level++)
            used[profile->contexts[i].frames[level]] = true;

    uint32_t *frames = allocate(profile->frame_count, sizeof *frames);
    *count = 0;
    for (uint32_t frame = 0; frame < profile->frame_count; frame++)
        if (used[frame])
            frames[(*count)++] = frame;
    free(used);
    qsort_r(frames, *count, sizeof *frames, compare_frames, (void *)profile);
    return frames;
}

/* Contexts are sorted on two frames at a time, copied beside each index, because comparing whole
 * stacks would miss the cache at every step. */
struct keyed_context {
    uint64_t key;
    uint32_t index;
};

/* Contexts that agree in all frames before `level`. */
struct tie {
    uint32_t start, count, level;
};

static int compare_keys(const void *left, const void *right)
{
    const struct keyed_context *a = left, *b = right;
    return COMPARE(a->key, b->key);
}

/* Ranks start at 1, so a stack sorts before those that continue it. */
static uint64_t rank_at(const struct context *context, const uint32_t *ranks, uint32_t level)
{
    return level < context->depth ? ranks[context->frames[level]] : 0;
}

static void sort_level(const struct profile *profile, const uint32_t *ranks,
                       struct keyed_context *items, size_t count, uint32_t level)
{
    bool sorted = true;
    for (size_t i = 0; i < count; i++) {
        const struct context *context = &profile->contexts[items[i].index];
        items[i].key = rank_at(context, ranks, level) << 32 | rank_at(context, ranks, level + 1);
        sorted = sorted && (i == 0 || items[i - 1].key <= items[i].key);
    }
    if (!sorted)
        qsort(items, count, sizeof *items, compare_keys);
}

/* No two stacks are equal, so every tie is broken in the end. */
static void sort_contexts(const struct profile *profile, const uint32_t *ranks,
                          struct keyed_context *items)
{
    struct tie *ties = NULL;
    size_t pending = 0, capacity = 0;
    RESERVE(ties, capacity, 1);
    ties[pending++] = (struct tie){0, profile->context_count, 0};
    while (pending) {
        const struct tie tie = ties[--pending];
        const uint32_t end = tie.start + tie.count;
        sort_level(profile, ranks, items + tie.start, tie.count, tie.level);
        for (uint32_t start = tie.start, next = start; start < end; start = next) {
            while (next < end && items[next].key == items[start].key)
                next++;
            if (next - start == 1)
                continue;
            RESERVE(ties, capacity, pending + 1);
            ties[pending++] = (struct tie){start, next - start, tie.level + 2};
        }
    }
    free(ties);
}

uint32_t *order_contexts(const struct profile *profile, const uint32_t *frames, size_t count)
{
    uint32_t *ranks = allocate(profile->frame_count, sizeof *ranks);
    for (size_t i = 0; i < count; i++)
        ranks[frames[i]] = i + 1;
    struct keyed_context *items = allocate(profile->context_count, sizeof *items);
    for (size_t i = 0; i < profile->context_count; i++)
        items[i].index = i;
    sort_contexts(profile, ranks, items);

    uint32_t *order = allocate(profile->context_count, sizeof *order);
    for (size_t i = 0; i < profile->context_count; i++)
        order[i] = items[i].index;
    free(items);
    free(ranks);
    return order;
}
