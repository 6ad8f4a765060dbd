/* What --gcc-pgo stands for: GCC's own flags, and the folder of counts that they name. */
#ifndef CALLSITE_TOOL_TOOLCHAIN_GCC_PGO_H
#define CALLSITE_TOOL_TOOLCHAIN_GCC_PGO_H

#include "tool/toolchain/plugin_options.h"

#define GCC_GENERATE_FLAG "-fprofile-generate="
#define GCC_USE_FLAG "-fprofile-use="

/* Where training is to write its counts. Release the path with free. */
char *gcc_pgo_training_folder(const struct plugin_options *options);

/* Adds the flags for compiling and linking; none without --gcc-pgo. For --use, it first moves the
 * counts of a new training beside the profile, and fails if there are no counts. */
bool gcc_pgo_flags(const struct plugin_options *options, struct string_list *flags,
                   struct failure *failure);

#endif
