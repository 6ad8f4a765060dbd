/* How the library reports bad input: one message, which the caller prints in its own way. */
#ifndef CALLSITE_PROFILE_BASE_FAILURE_H
#define CALLSITE_PROFILE_BASE_FAILURE_H

#include <stdbool.h>
#include <stddef.h>

/* Why something failed, as "FILE:LINE: cause" or "FILE: cause". */
struct failure {
    char message[1024];
};

/* Writes the message, without a line if `line` is 0. Control characters, which may come from the
 * input, become `?`. Returns false, so that a check can end with `return failure_set(...)`. */
bool failure_set(struct failure *failure, const char *path, size_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
