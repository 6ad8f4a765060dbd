#include "profile/model/profile.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/hash_table.h"
#include "profile/base/invariant.h"
#include "profile/base/memory.h"
#include "profile/base/store.h"

struct profile_tables {
    struct store storage; /* Names and stacks. */
    const char **names;
    size_t name_count;
    struct hash_table name_table, function_table, frame_table, context_table, load_table;
};

struct profile *profile_create(void)
{
    struct profile *profile = allocate(1, sizeof *profile);
    profile->thresholds = DEFAULT_THRESHOLDS;
    profile->tables = allocate(1, sizeof *profile->tables);
    return profile;
}

void profile_destroy(struct profile *profile)
{
    if (!profile)
        return;
    struct profile_tables *tables = profile->tables;
    hash_clear(&tables->name_table);
    hash_clear(&tables->function_table);
    hash_clear(&tables->frame_table);
    hash_clear(&tables->context_table);
    hash_clear(&tables->load_table);
    store_clear(&tables->storage);
    free(tables->names);
    free(tables);
    free(profile->functions);
    free(profile->frames);
    free(profile->contexts);
    free(profile->loads);
    free(profile);
}

/* Equal names get equal pointers. One that is too long for a file is cut, and so matches nothing.
 */
static const char *intern(struct profile_tables *tables, const char *name)
{
    name = name ? name : "";
    const size_t length = strnlen(name, PROFILE_MAX_NAME);
    struct hash_probe probe = hash_probe(&tables->name_table, hash_bytes(name, length, 0));
    while (hash_next(&probe))
        if (strncmp(tables->names[probe.index], name, PROFILE_MAX_NAME) == 0)
            return tables->names[probe.index];
    char *copy = store_copy(&tables->storage, name, length + 1);
    copy[length] = '\0';
    hash_insert(&probe, APPEND(tables->names, tables->name_count, copy));
    return copy;
}

/* A total order on descriptions, so that the one kept does not depend on which came first. */
static bool describes_better(const struct function *a, const struct function *b)
{
    if (a->rebuilt != b->rebuilt)
        return a->rebuilt;
    if (a->file != b->file)
        return !*b->file || (*a->file && strcmp(a->file, b->file) < 0);
    return a->line > b->line;
}

uint32_t profile_add_function(struct profile *profile, const struct function *function)
{
    struct profile_tables *tables = profile->tables;
    struct function added = *function;
    added.name = intern(tables, added.name);
    added.unit = intern(tables, added.unit);
    added.file = intern(tables, added.file);

    const char *const key[] = {added.name, added.unit};
    struct hash_probe probe = hash_probe(&tables->function_table, hash_bytes(key, sizeof key, 0));
    while (hash_next(&probe)) {
        struct function *old = &profile->functions[probe.index];
        if (old->name != added.name || old->unit != added.unit)
            continue;
        if (describes_better(&added, old))
            *old = added;
        return probe.index;
    }
    hash_insert(&probe, profile->function_count);
    return APPEND(profile->functions, profile->function_count, added);
}

static bool same_call(const struct call *a, const struct call *b)
{
    return a->callee == b->callee && a->line_offset == b->line_offset && a->column == b->column &&
           a->ordinal == b->ordinal && a->siblings == b->siblings;
}

uint32_t profile_add_frame(struct profile *profile, const struct frame *frame)
{
    struct profile_tables *tables = profile->tables;
    ASSERT(frame->function < profile->function_count);
    struct frame added = *frame;
    struct call *call = &added.call;
    call->callee = intern(tables, call->callee);

    const uint32_t key[] = {added.function, (uintptr_t)call->callee, call->line_offset,
                            call->column,   call->ordinal,           call->siblings};
    struct hash_probe probe = hash_probe(&tables->frame_table, hash_bytes(key, sizeof key, 0));
    while (hash_next(&probe)) {
        const struct frame *old = &profile->frames[probe.index];
        if (old->function == added.function && same_call(&old->call, call))
            return probe.index;
    }
    hash_insert(&probe, profile->frame_count);
    return APPEND(profile->frames, profile->frame_count, added);
}

static bool fetches_less(struct prefetch a, struct prefetch b)
{
    return a.lines != b.lines ? a.lines < b.lines : a.distance < b.distance;
}

static size_t intern_load(struct profile *profile, const struct watched_load *load)
{
    struct profile_tables *tables = profile->tables;
    struct watched_load added = {
        .function = {intern(tables, load->function.name), intern(tables, load->function.unit), ""},
        .place = load->place};
    added.place.callee = intern(tables, load->place.callee);

    const uintptr_t key[] = {(uintptr_t)added.function.name, (uintptr_t)added.function.unit,
                             added.place.line_offset, added.place.column};
    struct hash_probe probe = hash_probe(&tables->load_table, hash_bytes(key, sizeof key, 0));
    while (hash_next(&probe)) {
        const struct watched_load *old = &profile->loads[probe.index];
        if (old->function.name == added.function.name &&
            old->function.unit == added.function.unit && same_call(&old->place, &added.place))
            return probe.index;
    }
    hash_insert(&probe, profile->load_count);
    return APPEND(profile->loads, profile->load_count, added);
}

size_t profile_add_load(struct profile *profile, const struct watched_load *load, uint64_t weight)
{
    const struct watched_load term = *load; /* It may lie in the array that is about to move. */
    const size_t index = intern_load(profile, &term);
    struct watched_load *sum = &profile->loads[index];
    load_counts_add(&sum->counts, &term.counts, weight);
    sum->runs = saturating_add(sum->runs, saturating_multiply(term.runs, weight));
    if (term.pinned && (!sum->pinned || fetches_less(term.pin, sum->pin)))
        sum->pin = term.pin;
    sum->pinned |= term.pinned;
    return index;
}

struct prefetch prefetch_of(const struct watched_load *load)
{
    return load->pinned ? load->pin : earned_prefetch(&load->counts, load->runs);
}

static size_t find_context(const struct profile *profile, const uint32_t *frames, uint32_t depth,
                           struct hash_probe *probe)
{
    const size_t size = depth * sizeof *frames;
    *probe = hash_probe(&profile->tables->context_table, hash_bytes(frames, size, 0));
    while (hash_next(probe)) {
        const struct context *old = &profile->contexts[probe->index];
        if (old->depth == depth && memcmp(old->frames, frames, size) == 0)
            return probe->index;
    }
    return NO_CONTEXT;
}

size_t profile_find_context(const struct profile *profile, const uint32_t *frames, uint32_t depth)
{
    struct hash_probe probe;
    return find_context(profile, frames, depth, &probe);
}

enum hint candidate_hint(const struct profile *profile, const struct context_counts *counts,
                         const char **reason)
{
    struct thresholds thresholds = profile->thresholds;
    if (profile->goal == GOAL_MEMORY && thresholds.lifetime == DEFAULT_COLD_LIFETIME &&
        counts->idle / (profile->runs ? profile->runs : 1) >= LASTING_IDLE_BYTES)
        thresholds.lifetime = 0;
    return classify(counts, &thresholds, reason);
}

enum hint earned_hint(const struct profile *profile, const struct context *context,
                      const char **reason)
{
    const enum hint hint = candidate_hint(profile, &context->counts, reason);
    if (hint == HINT_NOTCOLD || context->payoff == PAYOFF_RAM)
        return hint;
    const bool repays = context->payoff == PAYOFF_TIME;
    if (reason)
        *reason = repays ? "idle among busy objects" : "idle, but not worth its faults";
    return repays ? HINT_COLD : HINT_NOTCOLD;
}

static void derive_hint(const struct profile *profile, struct context *context)
{
    if (!context->pinned)
        context->hint = earned_hint(profile, context, NULL);
}

size_t profile_add_context(struct profile *profile, const uint32_t *frames, uint32_t depth,
                           const struct context_counts *counts)
{
    ASSERT(depth > 0 && depth <= PROFILE_MAX_DEPTH && counts->idle <= counts->live);
    for (uint32_t i = 0; i < depth; i++)
        ASSERT(frames[i] < profile->frame_count);
    const struct context_counts term = *counts; /* It may lie in the array that is about to move. */
    struct hash_probe probe;
    size_t index = find_context(profile, frames, depth, &probe);
    if (index == NO_CONTEXT) {
        const uint32_t *kept =
            store_copy(&profile->tables->storage, frames, depth * sizeof *frames);
        index = APPEND(profile->contexts, profile->context_count,
                       (struct context){.frames = kept, .depth = depth});
        hash_insert(&probe, index);
    }
    counts_add(&profile->contexts[index].counts, &term);
    derive_hint(profile, &profile->contexts[index]);
    return index;
}

void profile_pin(struct profile *profile, size_t context, enum hint hint)
{
    struct context *entry = &profile->contexts[context];
    if (!entry->pinned || hint == HINT_NOTCOLD)
        entry->hint = hint;
    entry->pinned = true;
}

void profile_pin_pollution(struct profile *profile, size_t context, enum pollution pollution)
{
    struct context *entry = &profile->contexts[context];
    if (!entry->pollution_pinned || pollution < entry->pollution_pin)
        entry->pollution_pin = pollution;
    entry->pollution_pinned = true;
}

enum pollution pollution_of(const struct profile *profile, const struct context *context)
{
    if (context->pollution_pinned)
        return context->pollution_pin;
    return context->hint == HINT_COLD ? POLLUTION_NONE
                                      : earned_pollution(&context->counts, profile->runs);
}

void profile_set_payoff(struct profile *profile, size_t context, enum payoff payoff)
{
    profile->contexts[context].payoff = payoff;
    derive_hint(profile, &profile->contexts[context]);
}

void profile_set_thresholds(struct profile *profile, struct thresholds thresholds)
{
    profile->thresholds = thresholds;
    profile->goal = GOAL_NONE;
    for (size_t i = 0; i < profile->context_count; i++)
        profile_set_payoff(profile, i, PAYOFF_RAM);
}

static uint32_t copy_frame(struct profile *profile, const struct profile *other, uint32_t index)
{
    struct frame frame = other->frames[index];
    frame.function = profile_add_function(profile, &other->functions[frame.function]);
    return profile_add_frame(profile, &frame);
}

void profile_merge(struct profile *profile, const struct profile *other, uint64_t weight)
{
    /* Each frame's index in `profile`, plus 1. Frames on no context are not copied: they would not
     * be written, so they must not influence what is. */
    AUTO_FREE uint32_t *frames = allocate(other->frame_count, sizeof *frames);
    AUTO_FREE uint32_t *stack = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < other->context_count; i++) {
        const struct context *context = &other->contexts[i];
        RESERVE(stack, capacity, context->depth);
        for (uint32_t level = 0; level < context->depth; level++) {
            const uint32_t frame = context->frames[level];
            if (!frames[frame])
                frames[frame] = copy_frame(profile, other, frame) + 1;
            stack[level] = frames[frame] - 1;
        }
        const struct context_counts counts = counts_times(&context->counts, weight);
        const size_t index = profile_add_context(profile, stack, context->depth, &counts);
        profile_set_payoff(profile, index, context->payoff);
        if (context->pinned)
            profile_pin(profile, index, context->hint);
        if (context->pollution_pinned)
            profile_pin_pollution(profile, index, context->pollution_pin);
    }
    for (size_t i = 0; i < other->load_count; i++)
        profile_add_load(profile, &other->loads[i], weight);
    profile->runs = saturating_add(profile->runs, saturating_multiply(other->runs, weight));
}

int compare_functions(const struct function *a, const struct function *b)
{
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->unit, b->unit);
}

int compare_calls(const struct call *a, const struct call *b)
{
    if (a->line_offset != b->line_offset)
        return COMPARE(a->line_offset, b->line_offset);
    if (a->column != b->column)
        return COMPARE(a->column, b->column);
    if (a->callee != b->callee)
        return strcmp(a->callee, b->callee);
    if (a->ordinal != b->ordinal)
        return COMPARE(a->ordinal, b->ordinal);
    ASSERT(a == b || a->siblings != b->siblings);
    return COMPARE(a->siblings, b->siblings);
}

int compare_frames(const void *left, const void *right, void *data)
{
    const struct profile *profile = data;
    const struct frame *a = &profile->frames[*(const uint32_t *)left];
    const struct frame *b = &profile->frames[*(const uint32_t *)right];
    if (a->function != b->function)
        return compare_functions(&profile->functions[a->function],
                                 &profile->functions[b->function]);
    return compare_calls(&a->call, &b->call);
}
