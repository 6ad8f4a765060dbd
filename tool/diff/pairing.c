/* Frames are paired first, within each group of calls from one function to one callee. A profile
 * holds only the calls that led to an allocation, so plan_match, which needs all of a function's
 * calls, cannot do this. Two contexts are the same when all their frames are paired. */
#include "tool/diff/pairing.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

struct entry {
    const struct function *function;
    const struct call *call;
    uint32_t frame;
};

/* In source order. */
struct group {
    const struct entry *entries;
    size_t count;
};

static int compare_groups(const struct entry *a, const struct entry *b)
{
    int order = compare_functions(a->function, b->function);
    return order ? order : strcmp(a->call->callee, b->call->callee);
}

static int compare_places(const struct call *a, int64_t shift, const struct call *b)
{
    int order = COMPARE(a->line_offset + shift, b->line_offset);
    return order ? order : COMPARE(a->column, b->column);
}

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = compare_groups(a, b);
    order = order ? order : COMPARE(a->call->ordinal, b->call->ordinal);
    order = order ? order : compare_places(a->call, 0, b->call);
    return order ? order : COMPARE(a->call->siblings, b->call->siblings);
}

static struct entry *sorted_entries(const struct profile *profile)
{
    struct entry *entries = allocate(profile->frame_count, sizeof *entries);
    for (uint32_t i = 0; i < profile->frame_count; i++) {
        const struct frame *frame = &profile->frames[i];
        entries[i] = (struct entry){&profile->functions[frame->function], &frame->call, i};
    }
    qsort(entries, profile->frame_count, sizeof *entries, compare_entries);
    return entries;
}

static struct group take_group(struct group *rest)
{
    struct group group = {rest->entries, 1};
    while (group.count < rest->count &&
           compare_groups(group.entries, &group.entries[group.count]) == 0)
        group.count++;
    rest->entries += group.count;
    rest->count -= group.count;
    return group;
}

/* What makes two calls the same: their ordinal, or else their place after a shift in lines. */
struct likeness {
    bool by_ordinal;
    int64_t shift;
};

/* Returns the number of pairs, and records them unless `partners` is NULL. */
static size_t join(struct group before, struct group after, struct likeness likeness,
                   uint32_t *partners)
{
    size_t pairs = 0;
    for (size_t i = 0, j = 0; i < before.count && j < after.count;) {
        const struct entry *a = &before.entries[i];
        const struct entry *b = &after.entries[j];
        int order = likeness.by_ordinal ? COMPARE(a->call->ordinal, b->call->ordinal)
                                        : compare_places(a->call, likeness.shift, b->call);
        if (order == 0 && partners)
            partners[b->frame] = a->frame;
        pairs += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return pairs;
}

static struct likeness shift_between(const struct entry *a, const struct entry *b)
{
    return (struct likeness){.shift = (int64_t)b->call->line_offset - a->call->line_offset};
}

static void pair_group(struct group before, struct group after, uint32_t *partners)
{
    /* The function has as many such calls as it had, so each keeps its ordinal. */
    uint32_t siblings = before.entries->call->siblings;
    if (siblings > 0 && siblings == after.entries->call->siblings) {
        join(before, after, (struct likeness){.by_ordinal = true}, partners);
        return;
    }
    /* As many were seen as before, so they keep their order. */
    if (before.count == after.count) {
        for (size_t i = 0; i < after.count; i++)
            partners[after.entries[i].frame] = before.entries[i].frame;
        return;
    }
    /* Calls came or went. The others stayed, or moved with the first or with the last. */
    const struct likeness guesses[] = {
        {.shift = 0},
        shift_between(before.entries, after.entries),
        shift_between(&before.entries[before.count - 1], &after.entries[after.count - 1]),
    };
    struct likeness best = guesses[0];
    for (size_t i = 1; i < sizeof guesses / sizeof *guesses; i++)
        if (join(before, after, guesses[i], NULL) > join(before, after, best, NULL))
            best = guesses[i];
    join(before, after, best, partners);
}

/* For each frame of `after`, its partner in `before`, or NO_FRAME. */
static uint32_t *pair_frames(const struct profile *before, const struct profile *after)
{
    uint32_t *partners = allocate(after->frame_count, sizeof *partners);
    for (size_t i = 0; i < after->frame_count; i++)
        partners[i] = NO_FRAME;
    AUTO_FREE struct entry *entries_before = sorted_entries(before);
    AUTO_FREE struct entry *entries_after = sorted_entries(after);
    struct group left = {entries_before, before->frame_count};
    struct group right = {entries_after, after->frame_count};
    while (left.count > 0 && right.count > 0) {
        int order = compare_groups(left.entries, right.entries);
        if (order == 0)
            pair_group(take_group(&left), take_group(&right), partners);
        else
            take_group(order < 0 ? &left : &right);
    }
    return partners;
}

size_t *pair_contexts(const struct profile *before, const struct profile *after)
{
    AUTO_FREE uint32_t *partners = pair_frames(before, after);
    size_t *pairs = allocate(after->context_count, sizeof *pairs);
    for (size_t i = 0; i < after->context_count; i++) {
        const struct context *context = &after->contexts[i];
        AUTO_FREE uint32_t *frames = allocate(context->depth, sizeof *frames);
        for (uint32_t j = 0; j < context->depth; j++)
            frames[j] = partners[context->frames[j]];
        pairs[i] = profile_find_context(before, frames, context->depth);
    }
    return pairs;
}

static bool has_like_prefetch(const struct profile *profile, const struct watched_load *wanted)
{
    for (size_t i = 0; i < profile->load_count; i++) {
        const struct watched_load *load = &profile->loads[i];
        if (compare_functions(&load->function, &wanted->function) == 0 &&
            strcmp(load->place.callee, wanted->place.callee) == 0 &&
            prefetch_of(load).distance * prefetch_of(wanted).distance > 0)
            return true;
    }
    return false;
}

size_t count_unpaired_prefetches(const struct profile *profile, const struct profile *other)
{
    size_t count = 0;
    for (size_t i = 0; i < profile->load_count; i++)
        count +=
            prefetch_of(&profile->loads[i]).lines && !has_like_prefetch(other, &profile->loads[i]);
    return count;
}
