/* The files below a folder. */
#ifndef CALLSITE_PROFILE_BASE_FOLDER_H
#define CALLSITE_PROFILE_BASE_FOLDER_H

#include <stdbool.h>

/* `error` is 0 for a file, or says why the folder at `path` cannot be read. */
typedef void folder_visitor(const char *path, int error, void *data);

bool is_folder(const char *path);

/* Visits all that is not a folder, in the order of the names. Links to folders are not followed,
 * except for `folder` itself. */
void folder_walk(const char *folder, folder_visitor *visit, void *data);

#endif
