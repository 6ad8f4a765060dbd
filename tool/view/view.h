/* A profile as people see it: the names, places and quantities that every view of it shares. */
#ifndef CALLSITE_TOOL_VIEW_VIEW_H
#define CALLSITE_TOOL_VIEW_VIEW_H

#include <argp.h>
#include <stdio.h>

#include "profile/model/profile.h"
#include "tool/view/key_frames.h"

struct view {
    const char *path;
    struct profile *profile;
    struct context_counts total;
    struct context_counts cold;
    size_t cold_contexts;
    size_t prefetches;
    char **labels;           /* By function, made on first use. */
    struct key_frames *keys; /* Found on first use. */
};

/* A profile that cannot be read ends the command. */
void view_open(struct view *view, const char *path);
void view_close(struct view *view);

/* A function's printable source name, without its types if they would make it long. */
const char *view_label(const struct view *view, uint32_t function);

/* The same for any linkage name, and for a frame's function, in `full` if asked. Release them with
 * free. */
char *function_label(const char *name);
char *view_frame_name(const struct view *view, uint32_t frame, bool full);

/* The source file, or "", and the line, or 0. */
const char *function_file(const struct function *function);
uint32_t frame_line(const struct profile *profile, const struct frame *frame);

/* A printable "file.c:12", or "" if unknown. Release it with free. */
char *frame_place(const struct profile *profile, const struct frame *frame, bool whole_path);

/* Whether a frame lies in the C++ library, or in code that was not rebuilt. */
bool view_in_library(const struct view *view, uint32_t frame);

const struct key_frames *view_keys(const struct view *view);

/* Prints a context's calls under its row of a table, from the allocation outwards. Unless `full`,
 * it prints only both ends and the key frames, and passes over the inside of libraries. */
void view_print_stack(const struct view *view, const struct context *context, bool full);

const char *hint_name(enum hint hint);
const char *hint_reason(const struct profile *profile, const struct context *context);

bool are_default(struct thresholds thresholds);

/* A mean run's part of a count. */
uint64_t per_run(const struct profile *profile, uint64_t sum);

/* What to do about a profile without contexts. */
extern const char empty_sentence[];

/* Why the thresholds are what they are. */
const char *thresholds_sentence(struct thresholds thresholds);

/* What a goal does with the objects that meet the thresholds. */
const char *goal_sentence(enum goal goal);

/* The options of `merge` that give a goal, or else thresholds. Release them with free. */
char *rule_options(enum goal goal, struct thresholds thresholds);

enum metric { METRIC_LIVE, METRIC_ALLOCATED, METRIC_OBJECTS, METRIC_ACCESSES, METRIC_COUNT };

#define METRIC_NAMES "live, allocated, objects or accesses"

enum metric parse_metric(const struct argp_state *state, const char *option, const char *text);
uint64_t metric_value(const struct context_counts *counts, enum metric metric);

/* part / whole, or 0 if there is no whole. */
double ratio(uint64_t part, uint64_t whole);

/* Sorting puts the heaviest first, and equals in the order of their indices. */
struct rank {
    double weight;
    size_t index;
};

void sort_ranks(struct rank *ranks, size_t count);

#endif
