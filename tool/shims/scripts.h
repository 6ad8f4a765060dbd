/* A shim is a small script that has the name of a compiler and knows that compiler's path. Shims
 * live in the user's cache, in a folder named by their contents. So their paths outlast a build,
 * are the same in every mode, and never come to mean another compiler. */
#ifndef CALLSITE_TOOL_SHIMS_SCRIPTS_H
#define CALLSITE_TOOL_SHIMS_SCRIPTS_H

#include "profile/base/failure.h"
#include "tool/base/string_list.h"

#define SHLIBDEPS "dpkg-shlibdeps"

bool is_compiler_name(const char *name);
bool is_shim_path(const char *path);

/* Adds the path of each compiler on PATH that has no shim yet, and of dpkg-shlibdeps. */
void list_shimmed_programs(struct string_list *programs);

/* Makes a shim for each program. Returns their folder, to be released with free, or NULL. */
char *write_shims(const struct string_list *programs, struct failure *failure);

#endif
