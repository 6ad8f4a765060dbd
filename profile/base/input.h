/* The bytes of a file that is to be read. Nothing here waits on a device or a named pipe. */
#ifndef CALLSITE_PROFILE_BASE_INPUT_H
#define CALLSITE_PROFILE_BASE_INPUT_H

#include <stdint.h>

#include "profile/base/failure.h"

#define INPUT_MAX_SIZE ((uint64_t)8 << 30)

struct input {
    const char *path;
    const char *bytes; /* Never NULL, and not terminated. */
    size_t size;
    bool piped; /* The bytes came from a shell's pipe, and cannot be read again. */
};

bool input_open(struct input *input, const char *path, struct failure *failure);
void input_close(struct input *input);

#endif
