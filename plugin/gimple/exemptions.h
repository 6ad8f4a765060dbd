/* Code that the plugin leaves alone, because the runtime could not or must not serve it. */
#ifndef CALLSITE_EXEMPTIONS_H
#define CALLSITE_EXEMPTIONS_H

#include "plugin/compiler/gcc_compat.h"

/* Why the current function must not call the runtime, or null. */
const char *function_exemption();

/* Why this call to an allocator must stay as it is, or null. */
const char *call_exemption(gcall *call);

#endif
