/* Holds back the optimisations that would lose a frame or join two calls.
 *
 * A function may have options of its own, which GCC loads whenever it turns to that function, so
 * the flags are set afresh between passes.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/verdict.h"
#include "plugin/passes.h"
#include "runtime/abi.h"

namespace
{

void keep_all_frames(void *, void *)
{
    flag_optimize_sibling_calls = 0;
    flag_crossjumping = 0;
    flag_tree_tail_merge = 0;
}

/* Whether two calls of one callee, or two indirect calls, are to be treated differently. */
bool has_like_calls_that_differ(function *body)
{
    std::map<tree, std::pair<choice, unsigned long>> treatments;
    for (gcall *call : calls_in(body)) {
        const std::vector<source_frame> stack = inline_stack(call, body->decl);
        const verdict judged = judge(stack, cloned_for(body->decl));
        const auto treatment =
            std::make_pair(judged.decided, may_allocate(call) ? 0 : hint_for(stack, judged));
        const auto first = treatments.emplace(gimple_call_fndecl(call), treatment).first->second;
        if (first.first != treatment.first || (first.second ^ treatment.second) & ~HINT_VOLUME)
            return true;
    }
    return false;
}

/* Tail merging is part of the pass `pre`. Crossjumping comes after rewriting, and does no harm. */
void keep_decisions_apart(void *, void *)
{
    static bool held_back;
    if (held_back)
        flag_tree_tail_merge = 1;
    held_back = cfun && flag_tree_tail_merge && strcmp(current_pass->name, "pre") == 0 &&
                has_like_calls_that_differ(cfun);
    if (held_back)
        flag_tree_tail_merge = 0;
}

} // namespace

void register_distinct_calls()
{
    if (!arguments().generate && !is_guided())
        return;
    on_event(PLUGIN_OVERRIDE_GATE, arguments().generate ? keep_all_frames : keep_decisions_apart);
    on_event(PLUGIN_START_UNIT, [](void *, void *) { keep_inlined_scopes(); });
}
