/* `callsite report`: a profile as one HTML page. The page's scripts draw it from JSON, and the
 * profile's text reaches them in no other way. */
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/report/assets.h"
#include "tool/report/outline.h"
#include "tool/view/conversion.h"

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"output", 'o', "FILE", 0, "The page to write, or - for standard output", 0},
            {0},
        },
    .parser = parse_conversion,
    .args_doc = "-o FILE.html PROFILE",
    .doc = "Write a profile as one HTML page that needs no network: a flame graph, plots of "
           "lifetime against access density, and a searchable table.",
};

static void append(json_t *array, json_t *element)
{
    if (json_array_append_new(array, element) != 0)
        out_of_memory();
}

static json_t *frame_json(const struct view *view, uint32_t index)
{
    const struct frame *frame = &view->profile->frames[index];
    AUTO_FREE char *place = frame_place(view->profile, frame, false);
    return json_pack("{ss ss sb}", "name", view_label(view, frame->function), "place", place,
                     "library", view_in_library(view, index));
}

/* Lists the nodes as [parent, frame], and each of their frames once. */
static void list_nodes(const struct view *view, const struct outline *outline, json_t *nodes,
                       json_t *frames)
{
    AUTO_FREE size_t *numbers = allocate(view->profile->frame_count, sizeof *numbers); /* From 1. */
    for (size_t i = 1; i < outline->node_count; i++) {
        const struct node *node = &outline->nodes[i];
        if (numbers[node->frame] == 0) {
            append(frames, frame_json(view, node->frame));
            numbers[node->frame] = json_array_size(frames);
        }
        append(nodes, json_pack("[ii]", (int)node->parent, (int)numbers[node->frame] - 1));
    }
}

static json_t *leaf_json(const struct profile *profile, const struct leaf *leaf)
{
    const struct context_counts *counts = &leaf->counts;
    return json_pack("{si ss ss sI sf sf sf sf sf}", "node", (int)leaf->node, "hint",
                     hint_name(leaf->hint), "reason",
                     leaf->context ? hint_reason(profile, leaf->context) : "", "folded",
                     (json_int_t)leaf->folded, "live", (double)counts->live, "idle",
                     (double)counts->idle, "allocated", (double)counts->bytes, "objects",
                     (double)counts->count, "accesses", (double)counts->accesses);
}

static json_t *page_data(const struct view *view)
{
    const struct profile *profile = view->profile;
    struct outline outline = outline_create(view);
    json_t *nodes = json_array();
    json_t *frames = json_array();
    json_t *leaves = json_array();
    list_nodes(view, &outline, nodes, frames);
    for (size_t i = 0; i < outline.leaf_count; i++)
        append(leaves, leaf_json(profile, &outline.leaves[i]));
    outline_release(&outline);
    return must_have(json_pack(
        "{so sf ss s{sf sf} so so so}", "name", json_text(basename(view->path)), "runs",
        (double)profile->runs, "goal", goal_sentence(profile->goal), "thresholds", "lifetime",
        profile->thresholds.lifetime / 1e3, "idle", profile->thresholds.idle / 1e3, "frames",
        frames, "nodes", nodes, "leaves", leaves));
}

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

static void write_page(FILE *stream, const struct view *view, enum metric metric)
{
    (void)metric;
    fprintf(stream,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
            "<title>callsite report</title>\n<style>\n%s</style>\n</head>\n<body>\n%s"
            "<script id=\"profile\" type=\"application/json\">",
            report_style, report_body);
    json_t *data = page_data(view);
    json_dump_callback(data, write_inert, stream, JSON_COMPACT);
    json_decref(data);
    fprintf(stream,
            "</script>\n<script>\n/* This page includes parts of D3:\n\n%s*/\n%s</script>\n"
            "</body>\n</html>\n",
            report_licence, report_script);
}

static int report_main(int argc, char **argv)
{
    struct conversion conversion = {.write = write_page, .incomplete = "-o is needed"};
    parse_arguments(&argp, 0, argc, argv, &conversion);
    return convert(&conversion);
}

const struct command report_command = {"report", "Write an HTML page with a flame graph",
                                       report_main};
