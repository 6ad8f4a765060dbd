/* Paths and plain copying. */
#ifndef CALLSITE_TOOL_BASE_FILES_H
#define CALLSITE_TOOL_BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

#include "tool/base/string_list.h"

/* Keeps symbolic links, since a program may act on its name. Release the path with free. */
char *absolute_path(const char *path);

/* Adds the folders of $PATH, in order. */
void list_search_path(struct string_list *folders);

/* Copies a text file to the stream, line by line. Sets errno if it cannot be opened. */
bool append_file(FILE *stream, const char *path);

#endif
