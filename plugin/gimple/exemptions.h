/* Code that the plugin leaves alone, because the runtime could not or must not serve it. */
#ifndef CALLSITE_PLUGIN_GIMPLE_EXEMPTIONS_H
#define CALLSITE_PLUGIN_GIMPLE_EXEMPTIONS_H

#include "plugin/compiler/gcc_compat.h"

/* Why the current function must not call the runtime, or null. */
const char *function_exemption();

#endif
