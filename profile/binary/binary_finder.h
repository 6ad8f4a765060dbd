/* Finds the binaries of a training run, and their separate debug files, by path and build ID.
 * It looks only at local files. */
#ifndef CALLSITE_PROFILE_BINARY_BINARY_FINDER_H
#define CALLSITE_PROFILE_BINARY_BINARY_FINDER_H

#include <libelf.h>
#include <sys/types.h>

#include "profile/base/failure.h"

/* An open ELF file, which holds no descriptor. `elf` is NULL in one that was not found. */
struct binary {
    Elf *elf;
    char *path;
    char *build_id; /* In hexadecimal, or "". */
    dev_t device;
    ino_t inode;
};

void binary_close(struct binary *binary);

/* `folders` ends with NULL, and must outlive the finder. They are searched at the first need. */
struct binary_finder *binary_finder_create(const char *const *folders);
void binary_finder_destroy(struct binary_finder *finder);

/* Tries `path`, then the folders. Without a build ID, it goes by the file's name. If nothing is
 * found, `failure` says what is wrong with `path`. */
struct binary find_binary(struct binary_finder *finder, const char *path, const char *build_id,
                          struct failure *failure);

/* Another file with the same build ID that has the debug information, or else the symbols, which
 * `binary` lacks. */
struct binary find_debug_file(struct binary_finder *finder, const struct binary *binary);

#endif
