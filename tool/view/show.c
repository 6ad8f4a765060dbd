/* `callsite show`: a profile as a table, or as JSON. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/view/view.h"

enum { OPTION_JSON = 256, OPTION_FULL };
enum { DEFAULT_TOP = 20 };

struct request {
    const char *path;
    enum metric order;
    size_t top; /* 0 for all. */
    bool top_given;
    bool json;
    bool full;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == 's') {
        request->order = parse_metric(state, "--sort", argument);
    } else if (key == 'n') {
        request->top = parse_count(state, "--top", argument, 0, UINT_MAX);
        request->top_given = true;
    } else if (key == OPTION_JSON) {
        request->json = true;
    } else if (key == OPTION_FULL) {
        request->full = true;
    } else {
        return parse_operands(key, argument, state, &request->path, 1);
    }
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"sort", 's', "KEY", 0, "Sort by " METRIC_NAMES " (default live)", 0},
            {"top", 'n', "N", 0,
             "Show the first N contexts, or all for 0 (default 20; all in JSON)", 0},
            {"full", OPTION_FULL, NULL, 0, "Show whole stacks, signatures and paths", 0},
            {"json", OPTION_JSON, NULL, 0, "Print JSON", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "PROFILE",
    .doc =
        "List a profile's calling contexts, each with its hint and the reason for it.\v"
        "LIVE is the bytes alive, averaged over the run. LIFETIME is the mean life of a byte, as "
        "a share of the run. IDLE is the share of that life in which it was not in use.",
};

static void print_summary(const struct view *view)
{
    const struct profile *profile = view->profile;
    printf("%s context%s, summed over %s run%s: %s allocated, %s live on average.\n",
           format_count(profile->context_count).text, plural(profile->context_count),
           format_count(profile->runs).text, plural(profile->runs),
           format_bytes(view->total.bytes).text, format_bytes(view->total.live).text);
    printf("Cold: %s context%s with %s of the live bytes.\n",
           format_count(view->cold_contexts).text, plural(view->cold_contexts),
           format_share((double)view->cold.live, (double)view->total.live).text);
    printf("Cold objects live for at least %g%% of the run, and are idle for at least %g%% of "
           "that.\n",
           profile->thresholds.lifetime / 10.0, profile->thresholds.idle / 10.0);
    puts(goal_sentence(profile->goal));
    if (view->prefetches > 0)
        printf("Prefetches: %s.\n", format_count(view->prefetches).text);
}

#define ROW "%-7s %8s %6s %9s %11s %13s %8s %6s  %s\n"

static void print_row(const struct view *view, const struct context *context)
{
    const struct context_counts *counts = &context->counts;
    printf(ROW, hint_name(context->hint), format_bytes(counts->live).text,
           format_share((double)counts->live, (double)view->total.live).text,
           format_bytes(counts->bytes).text, format_count(counts->count).text,
           format_count(counts->accesses).text,
           format_share((double)counts->live, (double)counts->bytes).text,
           format_share((double)counts->idle, (double)counts->live).text,
           hint_reason(view->profile, context));
}

static void print_table(const struct view *view, const struct rank *ranks, size_t shown, bool full)
{
    const struct profile *profile = view->profile;
    print_summary(view);
    if (shown > 0)
        printf("\n" ROW, "HINT", "LIVE", "SHARE", "ALLOCATED", "OBJECTS", "ACCESSES", "LIFETIME",
               "IDLE", "REASON");
    uint64_t hidden_live = 0;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[ranks[i].index];
        if (i < shown) {
            print_row(view, context);
            view_print_stack(view, context, full);
        } else {
            hidden_live = saturating_add(hidden_live, context->counts.live);
        }
    }
    size_t hidden = profile->context_count - shown;
    if (hidden > 0)
        printf("\n%s more context%s, with %s of the live bytes. --top=0 shows all.\n",
               format_count(hidden).text, plural(hidden),
               format_share((double)hidden_live, (double)view->total.live).text);
}

static char *frame_json(const struct profile *profile, const struct frame *frame)
{
    const char *symbol = profile->functions[frame->function].name;
    json_t *object =
        json_pack("{so so so sI sI}", "function", json_name(symbol), "symbol", json_text(symbol),
                  "file", json_text(function_file(&profile->functions[frame->function])), "line",
                  (json_int_t)frame_line(profile, frame), "column", (json_int_t)frame->call.column);
    char *text = must_have(json_dumps(object, 0));
    json_decref(object);
    return text;
}

static void print_context_json(const struct profile *profile, const struct context *context,
                               char **frame_texts)
{
    const struct context_counts *counts = &context->counts;
    printf("    {\"hint\": \"%s\", \"reason\": \"%s\", \"count\": %" PRIu64 ", \"bytes\": %" PRIu64
           ", \"min_size\": %" PRIu64 ", \"max_size\": %" PRIu64 ", \"live\": %" PRIu64
           ", \"idle\": %" PRIu64 ", \"accesses\": %" PRIu64 ", \"grown\": %" PRIu64
           ", \"frames\": [",
           hint_name(context->hint), hint_reason(profile, context), counts->count, counts->bytes,
           counts->min_size, counts->max_size, counts->live, counts->idle, counts->accesses,
           counts->grown);
    for (uint32_t i = 0; i < context->depth; i++) {
        uint32_t frame = context->frames[i];
        if (!frame_texts[frame])
            frame_texts[frame] = frame_json(profile, &profile->frames[frame]);
        printf("%s\n      %s", i ? "," : "", frame_texts[frame]);
    }
    fputs("]}", stdout);
}

/* Written piece by piece: the tree of a large profile would not fit in memory, and jansson has no
 * unsigned numbers. */
static void print_profile_json(const struct view *view, const struct rank *ranks, size_t shown)
{
    const struct profile *profile = view->profile;
    printf("{\n  \"runs\": %" PRIu64 ",\n", profile->runs);
    printf("  \"prefetches\": %zu,\n", view->prefetches);
    if (profile->goal == GOAL_NONE)
        puts("  \"goal\": null,");
    else
        printf("  \"goal\": \"%s\",\n", goal_names[profile->goal]);
    printf("  \"thresholds\": {\"lifetime\": %g, \"idle\": %g},\n"
           "  \"live\": %" PRIu64 ",\n  \"cold_live\": %" PRIu64 ",\n  \"contexts\": [",
           profile->thresholds.lifetime / 1e3, profile->thresholds.idle / 1e3, view->total.live,
           view->cold.live);
    char **frame_texts = allocate(profile->frame_count, sizeof *frame_texts);
    for (size_t i = 0; i < shown; i++) {
        fputs(i ? ",\n" : "\n", stdout);
        print_context_json(profile, &profile->contexts[ranks[i].index], frame_texts);
    }
    fputs("\n  ]\n}\n", stdout);
    for (size_t i = 0; i < profile->frame_count; i++)
        free(frame_texts[i]);
    free(frame_texts);
}

static int show_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&argp, 0, argc, argv, &request);
    struct view view;
    view_open(&view, request.path);

    size_t count = view.profile->context_count;
    AUTO_FREE struct rank *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++)
        ranks[i] = (struct rank){
            (double)metric_value(&view.profile->contexts[i].counts, request.order), i};
    sort_ranks(ranks, count);

    size_t top = request.top_given || request.json ? request.top : DEFAULT_TOP;
    size_t shown = top > 0 && top < count ? top : count;
    if (request.json)
        print_profile_json(&view, ranks, shown);
    else
        print_table(&view, ranks, shown, request.full);
    view_close(&view);
    return STATUS_DONE;
}

const struct command show_command = {"show", "List contexts with their hints", show_main};
