/* The executable and the libraries that stacks have passed through. A module keeps its number
 * after it is unloaded, and has the same one if it is loaded again. */
#ifndef CALLSITE_RECORDER_MODULES_H
#define CALLSITE_RECORDER_MODULES_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct module {
    char path[PATH_MAX];
    unsigned char build_id[64];
    size_t build_id_size;
    bool rebuilt; /* The members before this one are its identity. */
};

/* Where an address lies. */
struct location {
    uint32_t module;
    uintptr_t bias;           /* Added to the file's addresses when it was loaded. */
    const void *unwind_index; /* Its .eh_frame_hdr, or NULL. */
    bool in_loader;
};

/* Returns false for an address in no module, such as generated code. */
bool modules_locate(const void *address, struct location *location);

/* The same, but it fails where that would wait for another thread. */
bool modules_try_to_locate(const void *address, struct location *location);

/* Notes that the module at `address` holds training code. */
void modules_mark_rebuilt(const void *address);

/* Forgets the addresses of modules that are gone, and counts them in `modules_unloaded`. */
void modules_check_loaded(void);
extern _Atomic unsigned modules_unloaded;

/* In a forked child. */
void modules_recover(void);

/* For a caller that has stopped all other use of the modules. */
size_t modules_count(void);
const struct module *modules_get(size_t index);

void modules_program_path(char path[PATH_MAX]);

/* Joins a relative path to the current folder. A result that is too long is empty. */
void absolute_path(const char *name, char path[PATH_MAX]);

#endif
