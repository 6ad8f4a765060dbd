/* The modules that raw profiles name, each found and opened once. */
#ifndef CALLSITE_PROFILE_BINARY_MODULES_H
#define CALLSITE_PROFILE_BINARY_MODULES_H

#include "profile/base/hash_table.h"
#include "profile/binary/debug_info.h"
#include "profile/text/raw_reader.h"

struct module {
    char *name;               /* Its base name in training. */
    struct binary binary;     /* Not found for one that is gone, and was not rebuilt. */
    struct call_table *calls; /* NULL only then. */
    uint64_t entry_point;
    bool is_c_library; /* libc or the dynamic loader. */
    struct binary debug_file;
    struct debug_info *debug_info;
    struct module *next;
};

/* Receives what the user should know, but which stops nothing. */
typedef void warning_handler(const char *message);

/* `folders` is as for binary_finder_create. */
struct modules *modules_create(const char *const *folders, warning_handler *warn);
void modules_destroy(struct modules *modules);

/* Returns NULL if the module is missing or has changed, unless the profile can do without it. */
struct module *modules_find(struct modules *modules, const struct raw_profile *raw, size_t index,
                            struct failure *failure);

/* Returns the depth of a return address's inline stack, innermost first, which is valid until the
 * next call. */
size_t modules_describe(struct modules *modules, struct module *module, uint64_t address,
                        const struct inline_frame **frames);

/* Whether the return address lies in _start. */
bool module_starts_at(const struct module *module, uint64_t address);

#endif
