/* Paths, folders and small files. */
#ifndef CALLSITE_TOOL_BASE_FILES_H
#define CALLSITE_TOOL_BASE_FILES_H

#include <stdio.h>

#include "tool/base/string_list.h"

/* Keeps symbolic links, since a program may act on its name. Release the path with free. */
char *absolute_path(const char *path);

/* The folders of $PATH, in order. */
struct string_list search_path(void);

/* The names in a folder that match a shell pattern, sorted; none if it cannot be read. */
struct string_list list_folder(const char *folder, const char *pattern);

/* Removes as much as it can of a folder and its contents. Links are not followed. */
void remove_folder(const char *folder);

/* Adds the parts of a file that each end in `delimiter`, without it. Sets errno on failure. */
bool read_records(const char *path, char delimiter, struct string_list *records);

/* Copies a text file to the stream, line by line. Sets errno if it cannot be opened. */
bool append_file(FILE *stream, const char *path);

#endif
