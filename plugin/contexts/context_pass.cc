/* Carries each choice down to the allocations that it decides, by setting the context word round
 * the calls that lead there.
 *
 * This runs after inlining, so a choice whose whole chain was inlined costs nothing: its sites get
 * fixed hints. A call of a clone needs no word either.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/verdict.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/exemptions.h"
#include "plugin/notes/outcome_notes.h"
#include "plugin/notes/remarks.h"
#include "plugin/passes.h"
#include "runtime/callsite.h"

namespace
{

const char *callee_name(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    return callee ? fndecl_name(callee) : "a pointer";
}

void refuse(gcall *call, const verdict &judged, library::outcome outcome, const char *reason)
{
    note_outcome(judged.chosen, outcome);
    remark(REMARK_REFUSAL, call, "no %s context round the call of %s: %s",
           choice_name(judged.decided), callee_name(call), reason);
}

bool can_bracket(gcall *call, const verdict &judged)
{
    if (const char *exemption = function_exemption()) {
        refuse(call, judged, library::OUTCOME_EXEMPT, exemption);
        return false;
    }
    if (const char *obstacle = bracket_obstacle(call)) {
        const bool twice = gimple_call_flags(call) & ECF_RETURNS_TWICE;
        refuse(call, judged, twice ? library::OUTCOME_RETURNS_TWICE : library::OUTCOME_MUST_TAIL,
               obstacle);
        return false;
    }
    /* It may leave by longjmp, and all that ran afterwards would keep its word. */
    if (gimple_call_noreturn_p(call)) {
        refuse(call, judged, library::OUTCOME_ABNORMAL_EXIT, "it never returns");
        return false;
    }
    return true;
}

/* Returns whether the code was changed. */
bool carry_choice(gcall *call, const verdict &judged)
{
    const char *name = choice_name(judged.decided);
    tree callee = gimple_call_fndecl(call);
    if (callee && cloned_for(callee) == judged.decided) {
        note_outcome(judged.chosen, library::OUTCOME_CLONE);
        remark(REMARK_ACTION, call, "%s context by calling the clone %s", name, callee_name(call));
        return false;
    }
    if (!can_bracket(call, judged))
        return false;
    note_outcome(judged.chosen, library::OUTCOME_CONTEXT_WORD);
    remark(REMARK_ACTION, call, "%s context word round the call of %s", name, callee_name(call));
    bracket_with_context(call, judged.decided == CHOICE_COLD ? CALLSITE_COLD : CALLSITE_NOTCOLD);
    return true;
}

/* A longjmp skips the end of every bracket that it leaves, so the word is made notcold where it
 * lands. That costs nothing until there is a jump. Returns whether the code was changed. */
bool reset_after_jump(gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    tree result = gimple_call_lhs(call);
    if (!callee || !(gimple_call_flags(call) & ECF_RETURNS_TWICE) ||
        !strstr(fndecl_name(callee), "setjmp") || !result || TREE_CODE(result) != SSA_NAME)
        return false;
    edge path = edge_after(call);
    if (!path)
        return false;
    tree word = long_unsigned_type_node;
    tree enter = runtime_function("callsite_context_enter", word, {word});
    basic_block onward = path->dest;
    code_builder code(path, gimple_location(call));
    code.branch(EQ_EXPR, result, build_zero_cst(TREE_TYPE(result)), onward,
                profile_probability::likely());
    branch_if_absent(code, enter, onward);
    code.call(enter, {build_int_cstu(word, CALLSITE_NOTCOLD)});
    code.jump(onward);
    return true;
}

const pass_data context_pass_data = {
    GIMPLE_PASS, "callsite_context", OPTGROUP_OTHER, TV_NONE, PROP_cfg | PROP_ssa, 0, 0, 0, 0,
};

struct context_pass : gimple_opt_pass {
    context_pass() : gimple_opt_pass(context_pass_data, g) {}

    unsigned execute(function *body) override
    {
        const std::vector<const census *> own = censuses_of(body->decl);
        std::set<const census *> sources(own.begin(), own.end());
        const choice inherited = cloned_for(body->decl);
        bool changed = false;
        for (gcall *call : calls_in(body)) {
            const std::vector<source_frame> stack = inline_stack(call, body->decl);
            for (const source_frame &frame : stack)
                sources.insert(frame.function);
            const verdict judged = judge(stack, inherited);
            if (judged.decided != CHOICE_NONE && may_allocate(call))
                changed |= carry_choice(call, judged);
            changed |= reset_after_jump(call);
        }
        sources.erase(nullptr);
        for (const census *source : sources)
            note_matches(*source);
        if (changed)
            finish_editing();
        return 0;
    }
};

} // namespace

void register_context_pass()
{
    if (is_guided())
        place_pass(new context_pass, PASS_POS_INSERT_BEFORE, "optimized");
}
