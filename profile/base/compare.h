/* Comparisons that libc lacks. */
#ifndef CALLSITE_PROFILE_BASE_COMPARE_H
#define CALLSITE_PROFILE_BASE_COMPARE_H

#include <stdbool.h>
#include <string.h>

/* Orders two numbers as strcmp does strings. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

#endif
