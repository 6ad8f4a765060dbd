#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/verdict.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"
#include "runtime/abi.h"

namespace
{

const char *clone_attribute(choice decided)
{
    return decided == CHOICE_COLD ? "callsite cold" : "callsite notcold";
}

/* Each frame's preset covers more contexts than this stack's, so any that is unanimous holds
 * here, and the smallest volume is the closest bound. */
unsigned long presets_of(const std::vector<source_frame> &stack)
{
    unsigned long traits = 0;
    unsigned long volume = 0;
    for (const source_frame &frame : stack) {
        if (!frame.call || !frame.call->plan.seen)
            return 0;
        const unsigned long preset = frame.call->plan.preset;
        if (!(traits & HINT_LIFETIME) && (preset & HINT_LIFETIME || &frame == &stack.front()))
            traits |=
                preset & ~(HINT_VOLUME | HINT_RARE | HINT_POLLUTION | PRESET_CARRIES_POLLUTION);
        if (preset & HINT_VOLUME && (!volume || (preset & HINT_VOLUME) < volume))
            volume = preset & HINT_VOLUME;
    }
    return traits | volume;
}

/* Such as memcpy, strlen and free. The compiler knows that they do not call back. */
bool is_inert_builtin(tree callee)
{
    return fndecl_built_in_p(callee, BUILT_IN_NORMAL) && flags_from_decl_or_type(callee) & ECF_LEAF;
}

} // namespace

verdict judge(const std::vector<source_frame> &stack, choice inherited)
{
    bool carries_cold = !stack.empty();
    bool carries_notcold = !stack.empty();
    const auto carried = [&](choice decided) {
        return (decided == CHOICE_COLD ? carries_cold : carries_notcold) ? decided : CHOICE_NONE;
    };
    for (const source_frame &frame : stack) {
        if (!frame.call)
            return {};
        const call_plan &plan = frame.call->plan;
        if (plan.chosen != CHOICE_NONE)
            return {carried(choice(plan.chosen)), frame.call, false};
        carries_cold &= plan.carries_cold;
        carries_notcold &= plan.carries_notcold;
    }
    const choice decided = carried(inherited);
    return {decided, nullptr, decided == CHOICE_NONE && carries_cold};
}

unsigned long pollution_hint(const std::vector<source_frame> &stack)
{
    for (const source_frame &frame : stack) {
        const unsigned long preset = frame.call ? frame.call->plan.preset : 0;
        if (preset & HINT_POLLUTION || !(preset & PRESET_CARRIES_POLLUTION))
            return preset & HINT_POLLUTION;
    }
    return 0;
}

unsigned long hint_for(const std::vector<source_frame> &stack, const verdict &judged)
{
    if (stack.empty())
        return CALLSITE_UNKNOWN;
    const unsigned long presets = presets_of(stack) | pollution_hint(stack);
    if (judged.decided == CHOICE_COLD)
        return CALLSITE_COLD | (presets & HINT_VOLUME);
    if (judged.follows_context)
        return HINT_FOLLOWS_CONTEXT | (presets & ~HINT_HOTNESS);
    return presets & HINT_HOTNESS ? presets : presets | CALLSITE_NOTCOLD;
}

bool ran_seldom(const std::vector<source_frame> &stack)
{
    return std::any_of(stack.begin(), stack.end(), [](const source_frame &frame) {
        return !frame.call || !frame.call->plan.seen || frame.call->plan.preset & HINT_RARE;
    });
}

bool may_allocate(const gcall *call)
{
    if (allocator_called(call))
        return false;
    tree callee = gimple_call_fndecl(call);
    return !callee || !(is_inert_builtin(callee) || has_attribute(callee, UNSEEN_ATTRIBUTE));
}

choice cloned_for(tree function)
{
    for (choice decided : {CHOICE_COLD, CHOICE_NOTCOLD}) {
        if (has_attribute(function, clone_attribute(decided)))
            return decided;
    }
    return CHOICE_NONE;
}

void mark_clone(tree function, choice decided)
{
    ASSERT(decided != CHOICE_NONE && cloned_for(function) == CHOICE_NONE);
    prepend_attribute(function, clone_attribute(decided));
}

const char *choice_name(choice decided)
{
    return decided == CHOICE_COLD ? "cold" : "notcold";
}
