/* Keeps GCC from joining two calls that the plan treats differently.
 *
 * A function may have options of its own, which GCC loads whenever it turns to that function, so
 * the flag is set afresh between passes.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/contexts/passes.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/calls.h"
#include "runtime/abi.h"

/* Whether two calls of one callee, or two indirect calls, are to be treated differently. */
static bool has_like_calls_that_differ()
{
    std::map<tree, std::pair<choice, unsigned long>> treatments;
    for (gcall *call : function_calls()) {
        const std::vector<source_frame> stack = inline_stack(call, current_function_decl);
        const verdict judged = judge(stack, cloned_for(current_function_decl));
        const auto treatment = std::make_pair(
            judged.decided, may_allocate(call) ? pollution_hint(stack) : hint_for(stack, judged));
        const auto first = treatments.emplace(gimple_call_fndecl(call), treatment).first->second;
        if (first.first != treatment.first || (first.second ^ treatment.second) & ~HINT_VOLUME)
            return true;
    }
    return false;
}

/* Tail merging is part of the pass `pre`. Crossjumping comes after rewriting, and does no harm. */
void keep_decisions_apart()
{
    static bool held_back;
    if (held_back)
        flag_tree_tail_merge = 1;
    held_back = cfun && flag_tree_tail_merge && strcmp(current_pass->name, "pre") == 0 &&
                has_like_calls_that_differ();
    if (held_back)
        flag_tree_tail_merge = 0;
}
