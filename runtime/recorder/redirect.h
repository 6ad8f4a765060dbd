/* Leads the process's calls of some C library functions to the recorder. That is loaded too late to
 * interpose them, and the runtime should not do so for programs that do not train. */
#ifndef CALLSITE_RECORDER_REDIRECT_H
#define CALLSITE_RECORDER_REDIRECT_H

#include <stdbool.h>
#include <stddef.h>

struct redirection {
    const char *name;
    const void *replacement;
    const void *original; /* Filled in before any call is redirected. */
};

enum { MOST_REDIRECTIONS = 16 };

/* Returns false if some calls may still reach an original. The recorder's own always do. */
bool redirect_calls(struct redirection *table, size_t count);

/* Whether a module other than the C library defines `name`. */
bool redirect_has_rival(const char *name);

#endif
