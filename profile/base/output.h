/* A file that is replaced whole or not at all: a failed write, as on a full disk, leaves the old
 * file as it was. What is not a regular file, such as /dev/stdout, is written in place. */
#ifndef CALLSITE_PROFILE_BASE_OUTPUT_H
#define CALLSITE_PROFILE_BASE_OUTPUT_H

#include <stdio.h>

#include "profile/base/failure.h"

struct output {
    FILE *stream; /* Writes need no checking: output_commit reports the failure. */
    const char *path;
    char *target;    /* `path` with its links followed. */
    char *temporary; /* NULL when writing in place. */
    int descriptor;
    int error; /* The errno of the first failure. */
};

/* After success, `output` must stay where it is until output_commit or output_discard. */
bool output_open(struct output *output, const char *path, struct failure *failure);
bool output_commit(struct output *output, struct failure *failure);
void output_discard(struct output *output);

#endif
