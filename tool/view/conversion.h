/* The commands that turn one profile into one file: `COMMAND -o FILE PROFILE`. */
#ifndef CALLSITE_TOOL_VIEW_CONVERSION_H
#define CALLSITE_TOOL_VIEW_CONVERSION_H

#include "tool/view/view.h"

struct conversion {
    const char *path;
    const char *output; /* "-" for standard output. */
    void (*write)(FILE *stream, const struct view *view, enum metric metric);
    enum metric metric;
    const char *incomplete; /* The complaint if `output` or `write` was not given. */
};

/* Parses -o and the operand. Its input is a struct conversion. */
error_t parse_conversion(int key, char *argument, struct argp_state *state);

/* Writes the file whole or not at all, and returns the exit status. */
int convert(const struct conversion *conversion);

#endif
