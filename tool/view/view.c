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
    view->keys = allocate(1, sizeof *view->keys);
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
    key_frames_clear(view->keys);
    free(view->keys);
    profile_destroy(view->profile);
}

static const char *without_anonymous_namespace(const char *name)
{
    static const char prefix[] = "(anonymous namespace)::";
    return starts_with(name, prefix) ? name + strlen(prefix) : name;
}

char *function_label(const char *name)
{
    AUTO_FREE char *whole = demangle(name);
    AUTO_FREE char *brief = strlen(whole) > LONGEST_SIGNATURE ? demangle_briefly(name) : NULL;
    return printable(without_anonymous_namespace(brief ? brief : whole));
}

const char *view_label(const struct view *view, uint32_t function)
{
    if (!view->labels[function])
        view->labels[function] = function_label(view->profile->functions[function].name);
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

char *view_frame_name(const struct view *view, uint32_t frame, bool full)
{
    const uint32_t function = view->profile->frames[frame].function;
    if (!full)
        return copy_text(view_label(view, function));
    AUTO_FREE char *name = demangle(view->profile->functions[function].name);
    return printable(name);
}

static char *frame_text(const struct view *view, uint32_t frame, bool full)
{
    AUTO_FREE char *name = view_frame_name(view, frame, full);
    AUTO_FREE char *place = frame_place(view->profile, &view->profile->frames[frame], full);
    return format_text("%s%s%s", name, *place ? " at " : "", place);
}

const struct key_frames *view_keys(const struct view *view)
{
    if (view->keys->starts)
        return view->keys;
    const size_t count = view->profile->frame_count;
    AUTO_FREE struct frame_look *looks = allocate(count, sizeof *looks);
    for (uint32_t i = 0; i < count; i++)
        looks[i] = (struct frame_look){frame_text(view, i, false), view_in_library(view, i),
                                       frame_line(view->profile, &view->profile->frames[i]) > 0};
    key_frames_find(view->keys, view->profile, looks);
    for (size_t i = 0; i < count; i++)
        free(looks[i].text);
    return view->keys;
}

/* Keeps the key frames, and the entry of each run of library calls that the program's own code
 * made. Returns how many levels of the stack it kept. */
static uint32_t pass_over_libraries(const struct view *view, const struct context *context,
                                    const bool *key, uint32_t *kept)
{
    uint32_t own_depth = context->depth;
    while (own_depth > 0 && view_in_library(view, context->frames[own_depth - 1]))
        own_depth--;
    uint32_t count = 0;
    for (uint32_t i = 0; i < context->depth; i++)
        if (key[i] || i + 1 >= own_depth || !view_in_library(view, context->frames[i]) ||
            !view_in_library(view, context->frames[i + 1]))
            kept[count++] = i;
    return count;
}

static void print_frame(const struct view *view, uint32_t frame, bool full)
{
    AUTO_FREE char *text = frame_text(view, frame, full);
    printf("    %s%s\n", text, frame_suffix(view_keys(view), frame));
}

static void print_abridged_stack(const struct view *view, const struct context *context)
{
    const bool *key = key_levels(view_keys(view), context - view->profile->contexts);
    AUTO_FREE uint32_t *kept = allocate(context->depth, sizeof *kept);
    const uint32_t count = pass_over_libraries(view, context, key, kept);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t end = i;
        while (i >= INNER_CALLS && end + OUTER_CALLS < count && !key[kept[end]])
            end++;
        /* A single call takes no more room than the line that would stand for it. */
        if (end - i > 1) {
            printf("    ... %u more calls\n", end - i);
            i = end;
        }
        print_frame(view, context->frames[kept[i]], false);
    }
}

void view_print_stack(const struct view *view, const struct context *context, bool full)
{
    if (!full)
        print_abridged_stack(view, context);
    for (uint32_t i = 0; full && i < context->depth; i++)
        print_frame(view, context->frames[i], true);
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

bool are_default(struct thresholds thresholds)
{
    return thresholds.lifetime == DEFAULT_COLD_LIFETIME && thresholds.idle == DEFAULT_COLD_IDLE;
}

uint64_t per_run(const struct profile *profile, uint64_t sum)
{
    return sum / (profile->runs ? profile->runs : 1);
}

char *rule_options(enum goal goal, struct thresholds thresholds)
{
    AUTO_FREE char *limits = format_text("--cold-lifetime=%g --cold-idle=%g",
                                         thresholds.lifetime / 10.0, thresholds.idle / 10.0);
    if (goal == GOAL_NONE)
        return copy_text(limits);
    const bool usual = are_default(thresholds);
    return format_text("--goal=%s%s%s", goal_names[goal], usual ? "" : " ", usual ? "" : limits);
}

const char empty_sentence[] =
    "This profile has 0 contexts, so it gives no hints. Build with `callsite build --generate`, "
    "run the program on typical input, and merge again.";

const char *thresholds_sentence(struct thresholds thresholds)
{
    if (are_default(thresholds))
        return "Those are the defaults: briefer data would not repay cold memory's slower page "
               "faults, and busier data would keep its pages in RAM.";
    return "Those were chosen with merge's --cold-lifetime and --cold-idle, in place of the "
           "defaults of 5% and 80%.";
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
