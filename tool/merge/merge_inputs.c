#include "tool/merge/merge_inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "profile/base/folder.h"
#include "profile/base/memory.h"

static struct merge_input *append(struct merge_inputs *inputs, const char *path, uint64_t weight)
{
    APPEND(inputs->items, inputs->count,
           (struct merge_input){.path = copy_text(path), .weight = weight});
    return &inputs->items[inputs->count - 1];
}

static void identify(struct merge_input *item)
{
    struct failure failure;
    struct input input;
    if (input_open(&input, item->path, &failure)) {
        struct lines lines;
        lines_open(&lines, &input, &failure);
        item->kind = lines_heading(&lines);
        if (item->kind == FILE_RAW && !raw_read_run(&lines, &item->run))
            item->kind = FILE_UNUSABLE;
        lines_close(&lines);
        if (input.piped)
            item->piped = input;
        else
            input_close(&input);
    }
    if (item->kind == FILE_UNUSABLE)
        item->problem = copy_text(failure.message);
}

bool looks_raw(const char *path)
{
    struct stat status;
    char start[sizeof RAW_MAGIC] = "";
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size == sizeof start && memcmp(start, RAW_MAGIC " ", size) == 0;
}

/* A renamed raw profile is known by its contents. A hidden file, or one with more after the
 * suffix, may be a snapshot that is still being written. */
static bool is_wanted(const char *path)
{
    const char *name = basename(path);
    const char *extension = strrchr(name, '.');
    if (*name == '.')
        return false;
    if (extension && strcmp(extension, RAW_SUFFIX) == 0)
        return true;
    return !strstr(name, RAW_SUFFIX) && looks_raw(path);
}

struct walk {
    struct merge_inputs *inputs;
    uint64_t weight;
};

static void visit(const char *path, int error, void *data)
{
    const struct walk *walk = data;
    if (error)
        append(walk->inputs, path, walk->weight)->problem =
            format_text("%s: cannot read: %s", path, strerror(error));
    else if (is_wanted(path))
        identify(append(walk->inputs, path, walk->weight));
}

void merge_inputs_add(struct merge_inputs *inputs, const char *path, uint64_t weight)
{
    if (!is_folder(path)) {
        identify(append(inputs, path, weight));
        return;
    }
    const size_t before = inputs->count;
    folder_walk(path, visit, &(struct walk){inputs, weight});
    if (inputs->count == before)
        append(inputs, path, weight)->problem = format_text(
            "%s: no raw profile (*" RAW_SUFFIX ") in this folder; a program writes one if it was "
            "compiled with `callsite flags --generate` and linked with `callsite libs`",
            path);
}

static int compare_inputs(const void *left, const void *right)
{
    const struct merge_input *a = left, *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->run.id != b->run.id)
        return a->run.id < b->run.id ? -1 : 1;
    if (a->run.sequence != b->run.sequence)
        return a->run.sequence > b->run.sequence ? -1 : 1;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return strcmp(a->path, b->path);
}

void merge_inputs_sort(struct merge_inputs *inputs)
{
    qsort(inputs->items, inputs->count, sizeof *inputs->items, compare_inputs);
}

void merge_inputs_clear(struct merge_inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        input_close(&inputs->items[i].piped);
        free(inputs->items[i].path);
        free(inputs->items[i].problem);
    }
    free(inputs->items);
    *inputs = (struct merge_inputs){0};
}

bool merge_input_open(struct merge_input *item, struct input *input, struct failure *failure)
{
    if (!item->piped.piped)
        return input_open(input, item->path, failure);
    *input = item->piped;
    item->piped = (struct input){0};
    return true;
}
