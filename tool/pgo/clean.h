/* The default clean step: the build system's own, found in the build command. */
#ifndef CALLSITE_TOOL_PGO_CLEAN_H
#define CALLSITE_TOOL_PGO_CLEAN_H

#include <stdbool.h>

struct clean_step {
    char *command;   /* For the shell; NULL if the build names no build system. */
    bool configures; /* Another program runs first, so a fresh tree may have no rules yet. */
};

/* `cd src && make -j4 CC=gcc all` gives `cd src && make CC=gcc clean`. */
struct clean_step clean_step_for(const char *build);

#endif
