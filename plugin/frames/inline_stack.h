/* Maps a call in optimized code back to the calls in the source that it stands for. */
#ifndef CALLSITE_PLUGIN_FRAMES_INLINE_STACK_H
#define CALLSITE_PLUGIN_FRAMES_INLINE_STACK_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/call_list.h"

/* `call` is one of `function`'s. Both are null in a function that the profile does not know. */
struct source_frame {
    const call_list *function;
    const listed_call *call;
};

/* The inline stack of `call` in the body of `function`, innermost first. It leaves out calls that
 * the source does not make, such as a thunk's or the call of a `.part` function, and all that lies
 * inside a system library's function, which another build may not inline. */
std::vector<source_frame> inline_stack(const gcall *call, tree function);

/* The load in the source that a statement of the current function stands for, wherever it was
 * inlined. Both members are null if it is no load, or is on no load list. */
source_frame load_frame(const gimple *statement);

#endif
