/* Shared mappings of files that have no name. What kernel.h promises holds here too. */
#ifndef CALLSITE_KERNEL_FILES_H
#define CALLSITE_KERNEL_FILES_H

#include "runtime/os/kernel.h"

struct file_views {
    char *shared; /* Without read-ahead, and not passed on to a child. */
    char *twin;   /* A private mapping of the same bytes. */
};

/* Makes a zeroed file in `folder`, whose disk space is reserved, maps it twice and closes it.
 * Returns NULL, or why that cannot be done. */
const char *kernel_map_new_file(const char *folder, size_t size, struct file_views *views);

/* Another mapping, for reading, of the file that is mapped as shared from `address` on; or NULL. */
char *kernel_map_again(void *address, size_t size);

/* Waits until the written pages of shared mappings are on the disk. */
void kernel_write_back(void *address, size_t size);

/* Maps a memfd of fixed size as shared, and leaves it open. NULL on failure. */
void *kernel_map_open_memfd(const char *name, size_t size);

#endif
