/* Profiles as text in memory, for the tests of the readers and the writer. */
#ifndef CALLSITE_TESTSUITE_PROFILE_TEXT_H
#define CALLSITE_TESTSUITE_PROFILE_TEXT_H

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "profile/planner/choose.h"
#include "profile/text/fields.h"
#include "profile/text/reader.h"
#include "profile/text/stored_plan.h"
#include "profile/text/writer.h"

/* A fatal assertion that a static analyzer knows never returns. */
#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        CU_ASSERT_PTR_NOT_NULL_FATAL(pointer);                                                     \
        if (!(pointer))                                                                            \
            abort();                                                                               \
    } while (0)

static inline struct input input_of(const char *bytes, size_t size)
{
    return (struct input){.path = "p", .bytes = bytes, .size = size};
}

static inline struct profile *parse_bytes(const char *bytes, size_t size, struct failure *failure)
{
    const struct input input = input_of(bytes, size);
    return profile_parse(&input, failure);
}

/* Release the result with free. */
static inline char *print_profile(const struct profile *profile)
{
    /* Static, or GCC 12 takes the result for a pointer to the stack. */
    static char *text;
    static size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        abort();
    profile_print(profile, stream);
    fclose(stream);
    return text;
}

static inline struct plan *open_plan_of(const char *bytes, size_t size, struct failure *failure)
{
    const int descriptor = memfd_create("profile", MFD_CLOEXEC);
    if (descriptor < 0 || write(descriptor, bytes, size) != (ssize_t)size)
        abort();
    char *path = format_text("/proc/self/fd/%d", descriptor);
    struct plan *plan = plan_open(path, failure);
    free(path);
    close(descriptor);
    return plan;
}

static inline bool same_planned_call(const struct planned_call *a, const struct call *call,
                                     const struct decision *decision)
{
    const struct preset *x = &a->decision.preset, *y = &decision->preset;
    return strcmp(a->call.callee, call->callee) == 0 && a->call.line_offset == call->line_offset &&
           a->call.column == call->column && a->call.ordinal == call->ordinal &&
           a->call.siblings == call->siblings && a->decision.choice == decision->choice &&
           a->decision.carries_cold == decision->carries_cold &&
           a->decision.carries_notcold == decision->carries_notcold &&
           a->decision.pollutes == decision->pollutes &&
           a->decision.carries_pollution == decision->carries_pollution &&
           x->lifetime == y->lifetime && x->hot == y->hot && x->grows == y->grows &&
           x->seldom == y->seldom && x->volume == y->volume;
}

enum agreement { PLAN_AGREES, PLAN_DIFFERS, PLAN_FAILS };

static inline enum agreement compare_frame(struct plan *plan, const struct profile *profile,
                                           uint32_t index, const struct decision *decisions)
{
    const struct frame *frame = &profile->frames[index];
    const struct function *function = &profile->functions[frame->function];
    const struct planned_call *calls = NULL;
    size_t count = 0;
    struct failure failure;
    if (!plan_find(plan, function->name, function->unit, &calls, &count, &failure))
        return PLAN_FAILS;
    for (size_t i = 0; i < count; i++)
        if (same_planned_call(&calls[i], &frame->call, &decisions[index]))
            return PLAN_AGREES;
    return PLAN_DIFFERS;
}

static inline bool has_prefetch_for(const struct plan *plan, const struct watched_load *load,
                                    struct prefetch prefetch)
{
    const struct planned_call *loads = NULL;
    const size_t count = plan_find_loads(plan, load->function.name, load->function.unit, &loads);
    for (size_t i = 0; i < count; i++)
        if (same_planned_call(&loads[i], &load->place, &(struct decision){0}))
            return same_prefetch(loads[i].decision.prefetch, prefetch);
    return !prefetch.lines;
}

/* Whether the plan gives each frame of each context what plan_choose does, and each load its
 * prefetch. */
static inline enum agreement compare_plan(struct plan *plan, const struct profile *profile,
                                          const struct decision *decisions)
{
    enum agreement result = PLAN_AGREES;
    for (size_t i = 0; i < profile->context_count; i++)
        for (uint32_t j = 0; j < profile->contexts[i].depth && result == PLAN_AGREES; j++)
            result = compare_frame(plan, profile, profile->contexts[i].frames[j], decisions);
    for (size_t i = 0; i < profile->load_count && result == PLAN_AGREES; i++)
        if (!has_prefetch_for(plan, &profile->loads[i], prefetch_of(&profile->loads[i])))
            result = PLAN_DIFFERS;
    return result;
}

#endif
