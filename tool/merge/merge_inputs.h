/* The files that `callsite merge` is to read. */
#ifndef CALLSITE_TOOL_MERGE_MERGE_INPUTS_H
#define CALLSITE_TOOL_MERGE_MERGE_INPUTS_H

#include "profile/text/raw_reader.h"

struct merge_input {
    char *path;
    uint64_t weight;
    enum file_kind kind;
    char *problem;      /* Why it is unusable. */
    struct raw_run run; /* Of a raw profile. */
    struct input piped; /* The bytes of a pipe, which can be read only once. */
};

struct merge_inputs {
    struct merge_input *items;
    size_t count;
};

/* Adds a file, or the raw profiles below a folder, having read the first lines of each. */
void merge_inputs_add(struct merge_inputs *inputs, const char *path, uint64_t weight);

/* Puts unusable files first, and the snapshots of each process together, newest first. */
void merge_inputs_sort(struct merge_inputs *inputs);

void merge_inputs_clear(struct merge_inputs *inputs);

/* As input_open. */
bool merge_input_open(struct merge_input *item, struct input *input, struct failure *failure);

/* Whether this is a regular file that starts as a raw profile does. */
bool looks_raw(const char *path);

#endif
