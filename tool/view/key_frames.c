/* Contexts are sorted by how their sites look, and then by their stacks from the outside in. A
 * group of them parts at the first step at which its first and last differ, and each of its parts
 * is a group again. Two contexts thus have the same key frames until they part, and differ there.
 *
 * A step counts frames from the outside of a stack, and a level from the inside. */
#include "tool/view/key_frames.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

struct stack {
    const struct context *context;
    const char *site_text;
    uint32_t site; /* A level. */
    bool *key;
};

/* Stacks that agree before `step`. */
struct group {
    struct stack *first;
    struct stack *last;
    uint32_t step;
};

struct finder {
    const struct profile *profile;
    const struct frame_look *looks;
    struct key_frames *keys;
    bool *forks; /* By frame: stacks part at it. */
    struct group *groups;
    size_t group_count;
};

enum { PAST_THE_END = 0 };

/* Orders stacks at one step. A frame that is the site of only one of two stacks parts them. */
static uint64_t turn(const struct stack *stack, uint32_t step)
{
    if (step >= stack->context->depth)
        return PAST_THE_END;
    const uint32_t level = stack->context->depth - 1 - step;
    return 2 * ((uint64_t)stack->context->frames[level] + 1) + (level == stack->site);
}

static uint32_t parting_step(const struct stack *a, const struct stack *b, uint32_t step)
{
    while (turn(a, step) == turn(b, step) && turn(a, step) != PAST_THE_END)
        step++;
    return step;
}

static int compare_stacks(const void *left, const void *right)
{
    const struct stack *a = left;
    const struct stack *b = right;
    const int order = strcmp(a->site_text, b->site_text);
    if (order)
        return order;
    const uint32_t step = parting_step(a, b, 0);
    return COMPARE(turn(a, step), turn(b, step));
}

static void mark(const struct group *group, uint32_t step)
{
    for (struct stack *stack = group->first; stack <= group->last; stack++)
        if (step < stack->context->depth)
            stack->key[stack->context->depth - 1 - step] = true;
}

static uint32_t frame_at(const struct stack *stack, uint32_t step)
{
    const struct context *context = stack->context;
    return step < context->depth ? context->frames[context->depth - 1 - step] : NO_FRAME;
}

static void part(struct finder *finder, struct group group)
{
    const uint32_t step = parting_step(group.first, group.last, group.step);
    mark(&group, step);
    /* The first parting is mostly between lines of one function, such as main. What they call
     * means more to a reader. */
    if (group.step == 0)
        mark(&group, step + 1);
    /* A stack that ends here has no frame of its own to show but its last. */
    if (turn(group.first, step) == PAST_THE_END)
        mark(&group, step - 1);

    struct stack *start = group.first;
    for (struct stack *stack = group.first; stack <= group.last; stack++) {
        if (stack < group.last && turn(stack, step) == turn(stack + 1, step))
            continue;
        if (frame_at(stack, step) != NO_FRAME)
            finder->forks[frame_at(stack, step)] = true;
        if (start < stack)
            APPEND(finder->groups, finder->group_count, (struct group){start, stack, step + 1});
        start = stack + 1;
    }
}

static void part_all(struct finder *finder, struct stack *stacks, size_t count)
{
    qsort(stacks, count, sizeof *stacks, compare_stacks);
    for (size_t start = 0, i = 0; i < count; i++) {
        if (i + 1 < count && strcmp(stacks[i].site_text, stacks[i + 1].site_text) == 0)
            continue;
        if (start < i)
            APPEND(finder->groups, finder->group_count,
                   (struct group){&stacks[start], &stacks[i], 0});
        start = i + 1;
    }
    for (size_t i = 0; i < finder->group_count; i++)
        part(finder, finder->groups[i]);
}

static int compare_texts(const struct finder *finder, uint32_t a, uint32_t b)
{
    return strcmp(finder->looks[a].text, finder->looks[b].text);
}

static int compare_forks(const void *left, const void *right, void *data)
{
    const struct finder *finder = data;
    const int order = compare_texts(finder, *(const uint32_t *)left, *(const uint32_t *)right);
    return order ? order : compare_frames(left, right, (void *)finder->profile);
}

/* The column, or for a frame without a line its offset in the function. */
static char *place_suffix(const struct finder *finder, uint32_t frame, bool with_column)
{
    const struct call *call = &finder->profile->frames[frame].call;
    if (finder->looks[frame].has_line)
        return format_text(":%u", call->column);
    return with_column ? format_text(" +%d:%u", call->line_offset, call->column)
                       : format_text(" +%d", call->line_offset);
}

/* Twins are sorted by function and place. Those of one function differ by their places, unless a
 * macro made them; those of several are mostly a template's instances. These are numbered. */
static void name_twins(struct finder *finder, const uint32_t *twins, size_t count)
{
    bool by_place = true;
    bool by_column = false;
    for (size_t i = 1; i < count; i++) {
        const struct frame *a = &finder->profile->frames[twins[i - 1]];
        const struct frame *b = &finder->profile->frames[twins[i]];
        const bool same_line = a->call.line_offset == b->call.line_offset;
        by_column |= same_line;
        by_place &= a->function == b->function && (!same_line || a->call.column != b->call.column);
    }
    for (size_t i = 0; i < count; i++)
        finder->keys->suffixes[twins[i]] =
            by_place ? place_suffix(finder, twins[i], by_column) : format_text(" #%zu", i + 1);
}

static void add_suffixes(struct finder *finder)
{
    AUTO_FREE uint32_t *forks = allocate(finder->profile->frame_count, sizeof *forks);
    size_t count = 0;
    for (uint32_t i = 0; i < finder->profile->frame_count; i++)
        if (finder->forks[i])
            forks[count++] = i;
    qsort_r(forks, count, sizeof *forks, compare_forks, finder);
    for (size_t start = 0, i = 0; i < count; i++) {
        if (i + 1 < count && compare_texts(finder, forks[i], forks[i + 1]) == 0)
            continue;
        if (start < i)
            name_twins(finder, &forks[start], i + 1 - start);
        start = i + 1;
    }
}

static struct stack stack_of(const struct context *context, const struct frame_look *looks,
                             bool *key)
{
    uint32_t site = 0;
    while (site < context->depth && looks[context->frames[site]].library)
        site++;
    if (site == context->depth)
        site = 0;
    key[site] = true;
    return (struct stack){context, looks[context->frames[site]].text, site, key};
}

void key_frames_find(struct key_frames *keys, const struct profile *profile,
                     const struct frame_look *looks)
{
    const size_t count = profile->context_count;
    keys->starts = allocate(count + 1, sizeof *keys->starts);
    for (size_t i = 0; i < count; i++)
        keys->starts[i + 1] = keys->starts[i] + profile->contexts[i].depth;
    keys->levels = allocate(keys->starts[count], sizeof *keys->levels);
    keys->frame_count = profile->frame_count;
    keys->suffixes = allocate(keys->frame_count, sizeof *keys->suffixes);

    AUTO_FREE struct stack *stacks = allocate(count, sizeof *stacks);
    for (size_t i = 0; i < count; i++)
        stacks[i] = stack_of(&profile->contexts[i], looks, &keys->levels[keys->starts[i]]);
    AUTO_FREE bool *forks = allocate(profile->frame_count, sizeof *forks);
    struct finder finder = {.profile = profile, .looks = looks, .keys = keys, .forks = forks};
    part_all(&finder, stacks, count);
    add_suffixes(&finder);
    free(finder.groups);
}

void key_frames_clear(struct key_frames *keys)
{
    for (size_t i = 0; i < keys->frame_count; i++)
        free(keys->suffixes[i]);
    free(keys->suffixes);
    free(keys->levels);
    free(keys->starts);
    *keys = (struct key_frames){0};
}

const bool *key_levels(const struct key_frames *keys, size_t context)
{
    return &keys->levels[keys->starts[context]];
}

const char *frame_suffix(const struct key_frames *keys, uint32_t frame)
{
    return keys->suffixes[frame] ? keys->suffixes[frame] : "";
}
