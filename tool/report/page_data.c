/* The page holds every context, so the long lists are written piece by piece and kept small:
 *
 *     calls      the stacks as a tree from the outside in: a parent and a frame for each call.
 *                They are numbered from 1, since 0 is the root
 *     contexts   an array for each, in the order of model.js. Its texts are indices of `texts`
 */
#include "tool/report/page_data.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/printable.h"
#include "tool/view/advice.h"
#include "tool/view/outcome.h"
#include "tool/view/polluting.h"
#include "tool/view/prefetched.h"

struct tree_call {
    uint32_t parent;
    uint32_t frame;
};

struct writer {
    FILE *stream;
    const struct view *view;
    struct adviser *adviser;
    struct tree_call *calls;
    size_t call_count;
    struct hash_table call_table;
    json_t *texts;
    json_t *text_indices;
};

/* Only a `<` can end a script element or change how it is read. In JSON it occurs only inside
 * strings, where an escape means the same. */
static int write_inert(const char *json, size_t size, void *stream)
{
    for (size_t i = 0; i < size; i++) {
        if (json[i] == '<')
            fputs("\\u003c", stream);
        else
            putc(json[i], stream);
    }
    return 0;
}

/* Releases the value. */
static void write_json(FILE *stream, const char *before, json_t *value)
{
    fputs(before, stream);
    json_dump_callback(must_have(value), write_inert, stream, JSON_COMPACT);
    json_decref(value);
}

static void append(json_t *array, json_t *element)
{
    if (json_array_append_new(array, element) != 0)
        out_of_memory();
}

static size_t intern_text(struct writer *writer, const char *text)
{
    text = text ? text : "";
    const json_t *known = json_object_get(writer->text_indices, text);
    if (known)
        return json_integer_value(known);
    const size_t index = json_array_size(writer->texts);
    append(writer->texts, json_string(text));
    if (json_object_set_new(writer->text_indices, text, json_integer((json_int_t)index)) != 0)
        out_of_memory();
    return index;
}

static uint32_t intern_call(struct writer *writer, struct tree_call call)
{
    struct hash_probe probe = hash_probe(&writer->call_table, hash_bytes(&call, sizeof call, 0));
    while (hash_next(&probe)) {
        const struct tree_call *old = &writer->calls[probe.index];
        if (old->parent == call.parent && old->frame == call.frame)
            return probe.index + 1;
    }
    hash_insert(&probe, writer->call_count);
    return APPEND(writer->calls, writer->call_count, call) + 1;
}

static void write_context(struct writer *writer, size_t index)
{
    const struct profile *profile = writer->view->profile;
    const struct context *context = &profile->contexts[index];
    const struct context_counts *counts = &context->counts;
    uint32_t call = 0;
    for (uint32_t i = context->depth; i-- > 0;)
        call = intern_call(writer, (struct tree_call){call, context->frames[i]});
    fprintf(writer->stream, "[%u,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",[",
            call, counts->live, counts->idle, counts->bytes, counts->count, counts->accesses);

    const bool *key = key_levels(view_keys(writer->view), index);
    for (uint32_t i = 0, written = 0; i < context->depth; i++)
        if (key[i])
            fprintf(writer->stream, "%s%u", written++ ? "," : "", i);

    struct advice advice = advise(writer->adviser, context);
    AUTO_FREE char *pollution = describe_pollution(profile, context);
    const char *const texts[] = {hint_name(context->hint),
                                 pollution_of(profile, context) != POLLUTION_NONE ? "polluting"
                                                                                  : NULL,
                                 pollution,
                                 hint_reason(profile, context),
                                 advice.missed,
                                 advice.remedy,
                                 advice.command,
                                 advice.edit};
    fprintf(writer->stream, "],%d", advice.large);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        fprintf(writer->stream, ",%zu", intern_text(writer, texts[i]));
    putc(']', writer->stream);
    advice_clear(&advice);
}

static json_t *frame_json(const struct view *view, uint32_t index)
{
    const struct profile *profile = view->profile;
    const struct frame *frame = &profile->frames[index];
    AUTO_FREE char *full_name = view_frame_name(view, index, true);
    AUTO_FREE char *place = frame_place(profile, frame, false);
    AUTO_FREE char *full_place = frame_place(profile, frame, true);
    return json_pack("[ssssso]", view_label(view, frame->function), place,
                     frame_suffix(view_keys(view), index), full_name, full_place,
                     json_text(profile->functions[frame->function].name));
}

static json_t *goals_json(const struct profile *profile)
{
    json_t *goals = json_array();
    for (enum goal goal = GOAL_SPEED; goal < GOAL_COUNT; goal++) {
        const struct outcome outcome = outcome_of_goal(profile, goal);
        append(goals, json_pack("{ss sb sf sf sf}", "name", goal_names[goal], "current",
                                goal == profile->goal, "contexts", (double)outcome.cold.contexts,
                                "live", (double)outcome.cold.live, "saved", (double)outcome.saved));
    }
    return goals;
}

static json_t *prefetches_json(const struct view *view)
{
    json_t *prefetches = json_array();
    AUTO_FREE struct prefetched_load *loads = list_prefetched_loads(view);
    for (size_t i = 0; i < view->prefetches; i++) {
        AUTO_FREE char *load = describe_load(&loads[i]);
        AUTO_FREE char *prefetch = describe_prefetch(loads[i].load);
        append(prefetches, json_pack("{ss ss}", "load", load, "prefetch", prefetch));
    }
    return prefetches;
}

static json_t *about_json(const struct view *view)
{
    const struct profile *profile = view->profile;
    return json_pack(
        "{so sf s{sf sf} s{ss ss ss ss} so so}", "name", json_text(basename(view->path)), "runs",
        (double)profile->runs, "thresholds", "lifetime", profile->thresholds.lifetime / 1e3, "idle",
        profile->thresholds.idle / 1e3, "sentences", "goal", goal_sentence(profile->goal),
        "thresholds", thresholds_sentence(profile->thresholds), "saving", saving_sentence, "empty",
        empty_sentence, "goals", goals_json(profile), "prefetches", prefetches_json(view));
}

/* The page's address names calls by number. `shape` tells whether those were this tree's. */
static void write_calls(const struct writer *writer)
{
    fputs(",\"calls\":[", writer->stream);
    uint64_t shape = 0;
    for (size_t i = 0; i < writer->call_count; i++) {
        const struct tree_call *call = &writer->calls[i];
        fprintf(writer->stream, "%s%u,%u", i ? "," : "", call->parent, call->frame);
        shape = hash_bytes(call, sizeof *call, shape);
    }
    fprintf(writer->stream, "],\"shape\":\"%08" PRIx32 "\"", (uint32_t)shape);
}

void write_page_data(FILE *stream, const struct view *view)
{
    struct writer writer = {.stream = stream,
                            .view = view,
                            .adviser = adviser_create(view),
                            .texts = must_have(json_array()),
                            .text_indices = must_have(json_object())};
    write_json(stream, "{\"about\":", about_json(view));
    fputs(",\"frames\":[", stream);
    for (uint32_t i = 0; i < view->profile->frame_count; i++)
        write_json(stream, i ? "," : "", frame_json(view, i));
    fputs("],\"contexts\":[", stream);
    for (size_t i = 0; i < view->profile->context_count; i++) {
        fputs(i ? "," : "", stream);
        write_context(&writer, i);
    }
    write_json(stream, "],\"texts\":", writer.texts);
    write_calls(&writer);
    putc('}', stream);

    json_decref(writer.text_indices);
    hash_clear(&writer.call_table);
    free(writer.calls);
    adviser_destroy(writer.adviser);
}
