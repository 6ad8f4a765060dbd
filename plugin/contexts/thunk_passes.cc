/* Keeps the frames of a function that a thunk calls.
 *
 * A thunk's call lies in no scope, and GCC drops the scopes of whatever it inlines at such a call.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/attributes.h"
#include "plugin/passes.h"

namespace
{

const pass_data scope_pass_data = {
    GIMPLE_PASS, "*callsite_thunk_scopes", OPTGROUP_NONE, TV_NONE, PROP_cfg, 0, 0, 0, 0,
};

/* A thunk that adjusts its result has a body from the start, so its call can be given a scope. */
struct scope_pass : gimple_opt_pass {
    scope_pass() : gimple_opt_pass(scope_pass_data, g) {}

    unsigned execute(function *body) override
    {
        tree scope = DECL_INITIAL(body->decl);
        if (has_attribute(body->decl, CENSUS_ATTRIBUTE) || !scope || TREE_CODE(scope) != BLOCK)
            return 0;
        for (gcall *call : calls_in(body)) {
            if (gimple_call_from_thunk_p(call) && !gimple_block(call))
                gimple_set_block(call, scope);
        }
        return 0;
    }
};

const pass_data barrier_pass_data = {
    IPA_PASS, "*callsite_thunks", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0,
};

/* Any other thunk gets a body only when the inliner needs one, so it is kept from inlining. */
struct barrier_pass : ipa_opt_pass_d {
    barrier_pass()
        : ipa_opt_pass_d(barrier_pass_data, g, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                         0, nullptr, nullptr)
    {
    }

    unsigned execute(function *) override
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
        return 0;
    }
};

} // namespace

void register_thunk_passes()
{
    if (!arguments().generate && !is_guided())
        return;
    place_pass(new scope_pass, PASS_POS_INSERT_BEFORE, "einline");
    place_pass(new barrier_pass, PASS_POS_INSERT_BEFORE, "inline");
}
