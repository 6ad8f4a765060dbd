/* Carries each choice down to the allocations that it decides, by setting the context word around
 * the calls that lead there.
 *
 * This runs after inlining, so a choice whose whole chain was inlined costs nothing: its sites get
 * fixed hints. A call of a clone needs no word either.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/contexts/passes.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/exemptions.h"
#include "plugin/notes/outcome_notes.h"
#include "plugin/notes/remarks.h"
#include "plugin/notes/site_notes.h"
#include "runtime/callsite.h"

namespace
{

const char *callee_in_source(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    return callee ? fndecl_name(callee) : "a pointer";
}

bool can_set_word(gcall *call, const listed_call *chosen, const char *name)
{
    const auto refuse = [&](library::outcome outcome, const char *reason) {
        note_outcome(chosen, outcome);
        remark(REMARK_REFUSAL, call, "no %s context round the call of %s: %s", name,
               callee_in_source(call), reason);
        return false;
    };
    if (const char *exemption = function_exemption())
        return refuse(library::OUTCOME_EXEMPT, exemption);
    if (const char *obstacle = context_word_obstacle(call)) {
        const bool twice = gimple_call_flags(call) & ECF_RETURNS_TWICE;
        return refuse(twice ? library::OUTCOME_RETURNS_TWICE : library::OUTCOME_MUST_TAIL,
                      obstacle);
    }
    /* It may leave by longjmp, and all that ran afterwards would keep its word. */
    if (gimple_call_noreturn_p(call))
        return refuse(library::OUTCOME_ABNORMAL_EXIT, "it never returns");
    return true;
}

/* These two return the bits that the context must have round the call. */
unsigned long carry_choice(gcall *call, const verdict &judged)
{
    const char *name = choice_name(judged.decided);
    tree callee = gimple_call_fndecl(call);
    if (callee && cloned_for(callee) == judged.decided) {
        note_outcome(judged.chosen, library::OUTCOME_CLONE);
        remark(REMARK_ACTION, call, "%s context by calling the clone %s", name,
               callee_in_source(call));
    } else if (can_set_word(call, judged.chosen, name)) {
        note_outcome(judged.chosen, library::OUTCOME_CONTEXT_WORD);
        remark(REMARK_ACTION, call, "%s context word round the call of %s", name,
               callee_in_source(call));
        return judged.decided == CHOICE_COLD ? CALLSITE_COLD : CALLSITE_NOTCOLD;
    }
    return 0;
}

unsigned long carry_pollution(gcall *call, unsigned long pollution)
{
    if (!pollution || !can_set_word(call, nullptr, "polluting"))
        return 0;
    remark(REMARK_ACTION, call, "polluting context round the call of %s", callee_in_source(call));
    return pollution;
}

void set_context(gcall *call, const std::vector<source_frame> &stack, const verdict &judged)
{
    unsigned long hint = judged.decided != CHOICE_NONE ? carry_choice(call, judged) : 0;
    if (judged.decided != CHOICE_COLD)
        hint |= carry_pollution(call, pollution_hint(stack));
    if (!hint)
        return;
    note_site(call, callee_name(call), ROLE_CONTEXT, hint);
    set_context_around(call, hint);
}

/* A longjmp skips the code that restores the word, so the word is made notcold where it lands.
 * That costs nothing until there is a jump. */
void reset_after_jump(gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    tree result = gimple_call_lhs(call);
    if (callee && gimple_call_flags(call) & ECF_RETURNS_TWICE &&
        strstr(fndecl_name(callee), "setjmp") && result && TREE_CODE(result) == SSA_NAME)
        set_context_if_nonzero(call, CALLSITE_NOTCOLD);
}

} // namespace

void carry_choices()
{
    const std::vector<const call_list *> own = call_lists_of(current_function_decl);
    std::set<const call_list *> sources(own.begin(), own.end());
    const choice inherited = cloned_for(current_function_decl);
    for (gcall *call : function_calls()) {
        const std::vector<source_frame> stack = inline_stack(call, current_function_decl);
        for (const source_frame &frame : stack)
            sources.insert(frame.function);
        const verdict judged = judge(stack, inherited);
        if (may_allocate(call))
            set_context(call, stack, judged);
        reset_after_jump(call);
    }
    sources.erase(nullptr);
    for (const call_list *source : sources)
        note_matches(*source);
}
