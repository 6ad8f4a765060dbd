/* The settings in CALLSITE_OPTIONS. */
#ifndef CALLSITE_SETTINGS_H
#define CALLSITE_SETTINGS_H

#include <stdbool.h>

struct settings {
    bool off;        /* Hand everything to the next allocator. */
    bool stats;      /* Print a summary at exit. */
    bool huge_pages; /* Ask for transparent huge pages where they will be filled. */
    bool background; /* Start a thread that returns idle memory and answers requests. */
    bool colouring;  /* Hold polluting data to a slice of the cache. */
    int cold_advice; /* The madvise advice for filled cold memory, or 0. */

    const char *cold_dir; /* The absolute path of the folder for cold files, or NULL. */

    /* For training runs. */
    unsigned long snapshot_interval_ms; /* `interval=SECONDS`, or 0. */
    int snapshot_signal;                /* `signal=NAME`, or 0. */
    unsigned long sample;               /* `sample=N`: record one allocation in N; 0 if unset. */
};

extern struct settings current_settings __attribute__((visibility("hidden")));
extern _Atomic bool settings_postponed __attribute__((visibility("hidden")));

/* Reads an environment, unless the program is setuid. Never allocates. */
void settings_read(char *const *environment);

/* Reads the process's environment, if that was postponed until the first use. */
void settings_catch_up(void);

/* Valid from the runtime's constructor or its first allocation, whichever comes first. */
static inline const struct settings *settings(void)
{
    if (settings_postponed)
        settings_catch_up();
    return &current_settings;
}

#endif
