/* Code that sets the thread's context word, and does nothing when the runtime is absent. It is for
 * passes that run after inlining. */
#ifndef CALLSITE_PLUGIN_GIMPLE_CONTEXT_WORD_H
#define CALLSITE_PLUGIN_GIMPLE_CONTEXT_WORD_H

#include "plugin/compiler/gcc_compat.h"

/* Why the word cannot be set around `call`, or null if it can. */
const char *context_word_obstacle(gcall *call);

/* These put callsite_context_enter(hint), or callsite_wrapper_enter(&slot, hint), before `call`,
 * and callsite_context_leave where it returns or throws. A loop of tail calls still runs in
 * bounded stack. */
void set_context_around(gcall *call, unsigned long hint);
void set_wrapper_site_around(gcall *call, tree slot, unsigned long hint);

/* Sets the word, with no restoring, when `call` returns anything but 0. Its result is an SSA name.
 */
void set_context_if_nonzero(gcall *call, unsigned long hint);

#endif
