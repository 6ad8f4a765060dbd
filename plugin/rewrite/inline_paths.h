/* The inline sequences of runtime/abi.h, which take from and give to a thread's free lists. */
#ifndef CALLSITE_PLUGIN_REWRITE_INLINE_PATHS_H
#define CALLSITE_PLUGIN_REWRITE_INLINE_PATHS_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"

const unsigned LIST_SLOT_WORDS = 2;

/* Why no inline path belongs at `call`, whatever it calls, or null. */
const char *inline_obstacle(gcall *call);

/* Why this call of an allocator can have none, wherever it stands; or null. */
const char *inline_allocation_obstacle(gcall *call, unsigned long hint);

/* Returns the object, having sent every other case to `slow`. `slot` ends in a list slot. */
tree emit_inline_allocation(code_builder &code, gcall *call, unsigned long hint, tree slot,
                            basic_block slow);

/* Gives a call to free or delete an inline path for objects that are probably `size` bytes, which
 * some free list must hold. */
void emit_inline_release(gcall *call, uint64_t size);

#endif
