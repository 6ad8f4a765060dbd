#include "tool/view/view.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/model/counts.h"
#include "profile/model/goal.h"
#include "profile/text/reader.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"

enum { LONGEST_SIGNATURE = 60, INNER_CALLS = 4, OUTER_CALLS = 3 };

void view_open(struct view *view, const char *path)
{
    struct failure failure;
    *view = (struct view){.path = path, .profile = profile_read(path, &failure)};
    if (!view->profile)
        fail("%s", failure.message);
    view->labels = allocate(view->profile->function_count, sizeof *view->labels);
    for (size_t i = 0; i < view->profile->context_count; i++) {
        const struct context *context = &view->profile->contexts[i];
        counts_add(&view->total, &context->counts);
        if (context->hint == HINT_COLD) {
            counts_add(&view->cold, &context->counts);
            view->cold_contexts++;
        }
    }
    for (size_t i = 0; i < view->profile->load_count; i++)
        view->prefetches += prefetch_of(&view->profile->loads[i]).lines > 0;
}

void view_close(struct view *view)
{
    for (size_t i = 0; i < view->profile->function_count; i++)
        free(view->labels[i]);
    free(view->labels);
    profile_destroy(view->profile);
}

static const char *without_anonymous_namespace(const char *name)
{
    static const char prefix[] = "(anonymous namespace)::";
    return starts_with(name, prefix) ? name + strlen(prefix) : name;
}

const char *view_label(const struct view *view, uint32_t function)
{
    if (!view->labels[function]) {
        const char *name = view->profile->functions[function].name;
        char *source = demangle(name);
        if (strlen(source) > LONGEST_SIGNATURE) {
            free(source);
            source = demangle_briefly(name);
        }
        view->labels[function] = printable(without_anonymous_namespace(source));
        free(source);
    }
    return view->labels[function];
}

const char *function_file(const struct function *function)
{
    return *function->file ? function->file : function->unit;
}

uint32_t frame_line(const struct profile *profile, const struct frame *frame)
{
    int64_t first = profile->functions[frame->function].line;
    int64_t line = first + frame->call.line_offset;
    return first > 0 && line > 0 && line <= UINT32_MAX ? (uint32_t)line : 0;
}

char *frame_place(const struct profile *profile, const struct frame *frame, bool whole_path)
{
    const char *path = function_file(&profile->functions[frame->function]);
    AUTO_FREE char *file = printable(whole_path ? path : basename(path));
    uint32_t line = frame_line(profile, frame);
    return *file && line ? format_text("%s:%u", file, line) : copy_text(file);
}

bool view_in_library(const struct view *view, uint32_t frame)
{
    uint32_t function = view->profile->frames[frame].function;
    const char *label = view_label(view, function);
    return !view->profile->functions[function].rebuilt || starts_with(label, "std::") ||
           starts_with(label, "__gnu_cxx::");
}

static void print_frame(const struct view *view, const struct frame *frame, bool full)
{
    fputs("    ", stdout);
    if (full) {
        AUTO_FREE char *name = demangle(view->profile->functions[frame->function].name);
        print_text(stdout, name);
    } else {
        fputs(view_label(view, frame->function), stdout);
    }
    AUTO_FREE char *place = frame_place(view->profile, frame, full);
    printf("%s%s\n", *place ? " at " : "", place);
}

/* Keeps the entry of each run of library calls that the program's own code made. Returns how many
 * frames it kept. */
static uint32_t pass_over_libraries(const struct view *view, const struct context *context,
                                    uint32_t *kept)
{
    uint32_t own_depth = context->depth;
    while (own_depth > 0 && view_in_library(view, context->frames[own_depth - 1]))
        own_depth--;
    uint32_t count = 0;
    for (uint32_t i = 0; i < context->depth; i++)
        if (i + 1 >= own_depth || !view_in_library(view, context->frames[i]) ||
            !view_in_library(view, context->frames[i + 1]))
            kept[count++] = context->frames[i];
    return count;
}

void view_print_stack(const struct view *view, const struct context *context, bool full)
{
    AUTO_FREE uint32_t *kept = allocate(context->depth, sizeof *kept);
    const uint32_t *frames = full ? context->frames : kept;
    uint32_t count = full ? context->depth : pass_over_libraries(view, context, kept);
    for (uint32_t i = 0; i < count; i++) {
        if (!full && i == INNER_CALLS && count > INNER_CALLS + 1 + OUTER_CALLS) {
            printf("    ... %u more calls\n", count - INNER_CALLS - OUTER_CALLS);
            i = count - OUTER_CALLS;
        }
        print_frame(view, &view->profile->frames[frames[i]], full);
    }
}

const char *hint_name(enum hint hint)
{
    return hint == HINT_COLD ? "cold" : "notcold";
}

const char *hint_reason(const struct profile *profile, const struct context *context)
{
    const char *reason = "set by hand";
    if (!context->pinned)
        earned_hint(profile, context, &reason);
    return reason;
}

char *rule_options(enum goal goal, struct thresholds thresholds)
{
    AUTO_FREE char *limits = format_text("--cold-lifetime=%g --cold-idle=%g",
                                         thresholds.lifetime / 10.0, thresholds.idle / 10.0);
    if (goal == GOAL_NONE)
        return copy_text(limits);
    const bool usual =
        thresholds.lifetime == DEFAULT_COLD_LIFETIME && thresholds.idle == DEFAULT_COLD_IDLE;
    return format_text("--goal=%s%s%s", goal_names[goal], usual ? "" : " ", usual ? "" : limits);
}

const char *goal_sentence(enum goal goal)
{
    static const char *const sentences[GOAL_COUNT] = {
        [GOAL_NONE] = "There is no goal: all such objects are cold.",
        [GOAL_SPEED] = "The goal is speed: such objects are cold where the time saved repays "
                       "their faults.",
        [GOAL_BALANCE] = "The goal is balance: such objects are cold where the time and RAM saved "
                         "repay their faults.",
        [GOAL_MEMORY] = "The goal is memory: all such objects are cold, and so is any large store "
                        "that is as idle.",
    };
    return sentences[goal];
}

enum metric parse_metric(const struct argp_state *state, const char *option, const char *text)
{
    static const char *const names[] = {"live", "allocated", "objects", "accesses"};
    for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
        if (strcmp(text, names[metric]) == 0)
            return metric;
    argp_error(state, "%s takes " METRIC_NAMES ", not '%s'", option, text);
    return METRIC_LIVE;
}

uint64_t metric_value(const struct context_counts *counts, enum metric metric)
{
    const uint64_t values[] = {counts->live, counts->bytes, counts->count, counts->accesses};
    return values[metric];
}

double ratio(uint64_t part, uint64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct rank *a = left;
    const struct rank *b = right;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return COMPARE(a->index, b->index);
}

void sort_ranks(struct rank *ranks, size_t count)
{
    qsort(ranks, count, sizeof *ranks, compare_ranks);
}
