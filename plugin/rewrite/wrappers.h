/* Wrappers: functions such as xmalloc, whose callers are the real allocation sites. */
#ifndef CALLSITE_PLUGIN_REWRITE_WRAPPERS_H
#define CALLSITE_PLUGIN_REWRITE_WRAPPERS_H

#include "plugin/compiler/gcc_compat.h"

bool is_wrapper(tree function);
bool calls_allocator_or_wrapper(const gcall *call);

/* Makes the current function a wrapper if it does nothing but return a fresh allocation. GCC
 * compiles callees first, so most callers in the unit learn of it. */
void infer_wrapper();

/* Says that a profile has settled the current function's site, so its callers have no say. */
void retire_wrapper();

#endif
