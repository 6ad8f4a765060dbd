/* Calls to the runtime that do nothing when it is absent.
 *
 * These are for passes that run after inlining. They split blocks, so collect the statements to
 * change first, and call finish_editing at the end.
 */
#ifndef CALLSITE_CONTEXT_WORD_H
#define CALLSITE_CONTEXT_WORD_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/symbols.h"

/* Goes to `target` if the runtime does not define `function`. */
edge branch_if_absent(code_builder &code, tree function, basic_block target,
                      profile_probability odds = profile_probability::unlikely());

/* Puts `result = &function ? function(arguments) : fallback` before `statement`, and returns the
 * result. `function` comes from runtime_function; if it returns nothing, `fallback` is null. */
tree call_if_present(gimple *statement, tree function, const std::vector<tree> &arguments,
                     tree fallback);

/* Why `call` cannot be bracketed, or null if it can. */
const char *bracket_obstacle(gcall *call);

/* Bracket `call` with callsite_context_enter(hint), or with callsite_wrapper_enter(&slot, hint),
 * and with callsite_context_leave when it returns or throws. A tail call stays one only
 * inside the first kind of bracket, and only when the token is ABI_NO_CONTEXT. */
void bracket_with_context(gcall *call, unsigned long hint);
void bracket_with_wrapper(gcall *call, tree slot, unsigned long hint);

#endif
