/* Written piece by piece: the tree of a large profile would not fit in memory, and jansson has no
 * unsigned numbers. */
#include "tool/view/show_json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/printable.h"
#include "tool/view/advice.h"
#include "tool/view/outcome.h"
#include "tool/view/polluting.h"
#include "tool/view/prefetched.h"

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

/* Prints `"name": value`, and releases the value. */
static void print_member(const char *name, json_t *value)
{
    printf("\"%s\": ", name);
    json_dumpf(must_have(value), stdout, JSON_ENCODE_ANY);
    json_decref(value);
}

static void print_advice_json(struct adviser *adviser, const struct context *context)
{
    struct advice advice = advise(adviser, context);
    print_member("advice", advice.missed ? json_pack("{ss ss ss? ss?}", "missed", advice.missed,
                                                     "remedy", advice.remedy, "command",
                                                     advice.command, "edit", advice.edit)
                                         : json_null());
    advice_clear(&advice);
}

static void print_keys_json(const struct view *view, const struct context *context)
{
    const bool *key = key_levels(view_keys(view), context - view->profile->contexts);
    const char *separator = "";
    fputs("\"key_frames\": [", stdout);
    for (uint32_t i = 0; i < context->depth; i++) {
        if (key[i]) {
            printf("%s%u", separator, i);
            separator = ", ";
        }
    }
    putchar(']');
}

static void print_pollution_json(const struct profile *profile, const struct context *context)
{
    const struct reuse_counts *reuse = &context->counts.reuse;
    printf("\"polluting\": %s, \"reuse\": {\"lines\": %" PRIu64 ", \"reused\": %" PRIu64
           ", \"streamed\": %" PRIu64 ", \"scattered\": %" PRIu64 "},\n     ",
           pollution_of(profile, context) != POLLUTION_NONE ? "true" : "false", reuse->lines,
           reuse->reused, reuse->streamed, reuse->scattered);
}

static void print_context_json(const struct view *view, struct adviser *adviser,
                               const struct context *context, char **frame_texts)
{
    const struct profile *profile = view->profile;
    const struct context_counts *counts = &context->counts;
    printf("    {\"hint\": \"%s\", \"reason\": \"%s\", \"count\": %" PRIu64 ", \"bytes\": %" PRIu64
           ", \"min_size\": %" PRIu64 ", \"max_size\": %" PRIu64 ", \"live\": %" PRIu64
           ", \"idle\": %" PRIu64 ", \"accesses\": %" PRIu64 ", \"grown\": %" PRIu64 ",\n     ",
           hint_name(context->hint), hint_reason(profile, context), counts->count, counts->bytes,
           counts->min_size, counts->max_size, counts->live, counts->idle, counts->accesses,
           counts->grown);
    print_pollution_json(profile, context);
    print_advice_json(adviser, context);
    fputs(",\n     ", stdout);
    print_keys_json(view, context);
    fputs(", \"frames\": [", stdout);
    for (uint32_t i = 0; i < context->depth; i++) {
        uint32_t frame = context->frames[i];
        if (!frame_texts[frame])
            frame_texts[frame] = frame_json(profile, &profile->frames[frame]);
        printf("%s\n      %s", i ? "," : "", frame_texts[frame]);
    }
    fputs("]}", stdout);
}

static void print_goals_json(const struct profile *profile)
{
    fputs("  \"goals\": {", stdout);
    for (enum goal goal = GOAL_SPEED; goal < GOAL_COUNT; goal++) {
        const struct outcome outcome = outcome_of_goal(profile, goal);
        printf("%s\n    \"%s\": {\"cold_contexts\": %zu, \"cold_live_per_run\": %" PRIu64
               ", \"saved_per_run\": %" PRIu64 "}",
               goal == GOAL_SPEED ? "" : ",", goal_names[goal], outcome.cold.contexts,
               outcome.cold.live, outcome.saved);
    }
    puts("\n  },");
}

static json_t *load_json(const struct prefetched_load *entry)
{
    const struct watched_load *load = entry->load;
    const struct prefetch prefetch = prefetch_of(load);
    return json_pack("{so so so sI sI sI so si si sb}", "function", json_name(load->function.name),
                     "symbol", json_text(load->function.name), "file", json_text(entry->file),
                     "line", (json_int_t)entry->line, "line_offset",
                     (json_int_t)load->place.line_offset, "column", (json_int_t)load->place.column,
                     "member", json_text(load->place.callee), "distance", prefetch.distance,
                     "lines", prefetch.lines, "pinned", load->pinned);
}

static void print_loads_json(const struct view *view)
{
    AUTO_FREE struct prefetched_load *loads = list_prefetched_loads(view);
    fputs("  \"prefetched_loads\": [", stdout);
    for (size_t i = 0; i < view->prefetches; i++) {
        json_t *object = must_have(load_json(&loads[i]));
        fputs(i ? ",\n    " : "\n    ", stdout);
        json_dumpf(object, stdout, 0);
        json_decref(object);
    }
    puts("\n  ],");
}

void print_profile_json(const struct view *view, const struct rank *ranks, size_t shown)
{
    const struct profile *profile = view->profile;
    printf("{\n  \"runs\": %" PRIu64 ",\n", profile->runs);
    printf("  \"prefetches\": %zu,\n", view->prefetches);
    print_loads_json(view);
    print_goals_json(profile);
    if (profile->goal == GOAL_NONE)
        puts("  \"goal\": null,");
    else
        printf("  \"goal\": \"%s\",\n", goal_names[profile->goal]);
    printf("  \"thresholds\": {\"lifetime\": %g, \"idle\": %g},\n"
           "  \"live\": %" PRIu64 ",\n  \"cold_live\": %" PRIu64 ",\n  \"contexts\": [",
           profile->thresholds.lifetime / 1e3, profile->thresholds.idle / 1e3, view->total.live,
           view->cold.live);
    struct adviser *adviser = adviser_create(view);
    char **frame_texts = allocate(profile->frame_count, sizeof *frame_texts);
    for (size_t i = 0; i < shown; i++) {
        fputs(i ? ",\n" : "\n", stdout);
        print_context_json(view, adviser, &profile->contexts[ranks[i].index], frame_texts);
    }
    fputs("\n  ]\n}\n", stdout);
    for (size_t i = 0; i < profile->frame_count; i++)
        free(frame_texts[i]);
    free(frame_texts);
    adviser_destroy(adviser);
}
