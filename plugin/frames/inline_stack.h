/* Maps a call in optimised code back to the calls in the source that it stands for. */
#ifndef CALLSITE_INLINE_STACK_H
#define CALLSITE_INLINE_STACK_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/call_list.h"

/* Both members are null for a call in a function that the profile does not know. */
struct source_frame {
    const census *function;
    const census_call *call;
};

/* The inline stack of `call` in the body of `function`, innermost first. It leaves out calls that
 * the source does not make, such as a thunk's or the call of a `.part` function, and all that lies
 * inside a system library's function, which another build may not inline. */
std::vector<source_frame> inline_stack(const gcall *call, tree function);

/* The calls in a function's body, apart from those internal to the compiler. */
std::vector<gcall *> calls_in(function *body);

#endif
