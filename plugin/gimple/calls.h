/* The calls in a function's body, and where they were written. */
#ifndef CALLSITE_PLUGIN_GIMPLE_CALLS_H
#define CALLSITE_PLUGIN_GIMPLE_CALLS_H

#include "plugin/compiler/gcc_compat.h"

/* The current function's calls, apart from those internal to the compiler. */
std::vector<gcall *> function_calls();

/* The linkage name of the public function that `call` calls directly, or "". */
const char *public_callee(const gcall *call);

struct call_place {
    tree function;
    location_t location;
    tree callee; /* Null for an indirect call. */
};

/* The place of a call or any other statement, then that of each inlined call that led to it. The
 * last is in `function`, whose body holds the statement. */
std::vector<call_place> inlined_places(const gimple *statement, tree function);

#endif
