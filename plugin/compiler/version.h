/* Whether the compiler that has loaded the plugin is one that it can work in. */
#ifndef CALLSITE_PLUGIN_COMPILER_VERSION_H
#define CALLSITE_PLUGIN_COMPILER_VERSION_H

#include "plugin/compiler/gcc_compat.h"

/* If it is not, reports an error that says how to rebuild. Call this before anything of GCC's. */
bool check_compiler(const plugin_name_args &plugin, const plugin_gcc_version &running);

#endif
