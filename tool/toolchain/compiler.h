/* Asks a compiler what it is, to pick the plugin that was built for it. */
#ifndef CALLSITE_TOOL_TOOLCHAIN_COMPILER_H
#define CALLSITE_TOOL_TOOLCHAIN_COMPILER_H

#include "profile/base/failure.h"

/* `compiler` is the start of a shell command, as $CC is. Returns the plugin's path, to be
 * released with free, or NULL with the cause. */
char *compiler_plugin(const char *compiler, struct failure *failure);

/* Whether the compiler loads `plugin` and links with `library`. One built differently, for
 * another machine or for another C library does not. */
bool compiler_accepts(const char *compiler, const char *plugin, const char *library,
                      struct failure *failure);

#endif
