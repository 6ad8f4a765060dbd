/* Works out what a GCC command line asks for, and so what a shim may add to it. */
#ifndef CALLSITE_TOOL_SHIMS_DRIVER_LINE_H
#define CALLSITE_TOOL_SHIMS_DRIVER_LINE_H

#include <stdbool.h>
#include <stddef.h>

#include "tool/base/string_list.h"

struct driver_line {
    bool is_probe;       /* A trial build, which configuring makes. */
    bool takes_plugin;   /* It may generate code or list dependencies. */
    bool names_plugin;   /* It loads the plugin already. */
    bool generates;      /* It asks that plugin for training code. */
    char *own_profiling; /* Its option that writes or reads GCC's counts, or NULL. */
    bool links;
    bool names_libc;
    bool takes_runtime; /* It links a dynamic executable that can load the runtime. */
    /* The index of the argument before which the runtime belongs: after the program's own
     * libraries, which may hold an allocator, and before libc and libstdc++. */
    size_t runtime_position;
    char *obstacle; /* The option that keeps the runtime out of an executable, or NULL. */
    char *output;
    struct string_list inputs; /* The files that it names, and the libraries in its -L folders. */
};

/* `arguments` follow the compiler's name, and end with NULL. Response files are read. */
struct driver_line driver_line_read(char *const *arguments);
void driver_line_release(struct driver_line *line);

/* Whether a file belongs to one of the trial builds that configure, CMake and Meson make. */
bool is_probe_file(const char *path);

#endif
