/* Keeps the frames of a function that a thunk calls.
 *
 * A thunk's call lies in no scope, and GCC drops the scopes of whatever it inlines at such a call.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/contexts/passes.h"
#include "plugin/frames/call_list.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/symbols.h"

/* A thunk that adjusts its result has a body from the start, so its call can be given a scope. */
void scope_thunk_calls()
{
    tree scope = DECL_INITIAL(current_function_decl);
    if (has_attribute(current_function_decl, CALL_LIST_ATTRIBUTE) || !scope ||
        TREE_CODE(scope) != BLOCK)
        return;
    for (gcall *call : function_calls()) {
        if (gimple_call_from_thunk_p(call) && !gimple_block(call))
            gimple_set_block(call, scope);
    }
}

/* Any other thunk gets a body only when the inliner needs one, so it is kept from inlining. */
void stop_inlining_in_thunks()
{
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION(node)
    {
        if (!node->thunk || !node->callees || !node->callees->inline_failed)
            continue;
        tree target = node->callees->callee->function_symbol()->decl;
        if (!has_attribute(target, UNSEEN_ATTRIBUTE) && !DECL_DISREGARD_INLINE_LIMITS(target))
            node->callees->inline_failed = CIF_UNSPECIFIED;
    }
}
