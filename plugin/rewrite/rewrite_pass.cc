/* Turns each allocation into a site with a slot and a hint.
 *
 * It runs after every optimization and warning that knows what malloc does. In each function it
 * first finds the sites and the releases and decides about each, while the data flow is still as
 * the optimizers left it, and only then edits.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/exemptions.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/outcome_notes.h"
#include "plugin/notes/remarks.h"
#include "plugin/notes/site_notes.h"
#include "plugin/rewrite/guesses.h"
#include "plugin/rewrite/hooks.h"
#include "plugin/rewrite/inline_paths.h"
#include "plugin/rewrite/passes.h"
#include "plugin/rewrite/shortcut.h"
#include "plugin/rewrite/site.h"
#include "plugin/rewrite/wrappers.h"
#include "runtime/abi.h"

namespace
{

/* Inlining a recursive destructor into itself makes many copies of one release, and each inline
 * path costs compile time and code. */
const unsigned MAX_INLINE_RELEASES_OF_ONE_SIZE = 2;

/* The plan's bits of a site's hint word; 0 without a plan. */
unsigned long planned_hint(gcall *call)
{
    if (!arguments().follows_plan())
        return CALLSITE_UNKNOWN;
    const std::vector<source_frame> stack = inline_stack(call, current_function_decl);
    const verdict judged = judge(stack, cloned_for(current_function_decl));
    if (judged.decided != CHOICE_NONE && allocator_called(call))
        note_outcome(judged.chosen, library::OUTCOME_SITE_HINT);
    return hint_for(stack, judged);
}

const char *allocator_call_obstacle(gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    if (!DECL_EXTERNAL(callee) || unit_defines(DECL_ASSEMBLER_NAME(callee)))
        return "the program defines it";
    return shortcut_obstacle(call);
}

void refuse(gcall *call, const char *reason)
{
    remark(REMARK_REFUSAL, call, "left %s alone: %s", callee_name(call), reason);
}

void refuse_inline_path(gcall *call, const char *callee, const char *reason)
{
    remark(REMARK_REFUSAL, call, "no inline path for %s: %s", callee, reason);
}

void announce(gcall *call, const char *callee, site_role role, const std::string &form,
              unsigned long hint, bool is_hook = false)
{
    const std::string parts = describe_hint(hint);
    remark(REMARK_ACTION, call, "rewrote %s %s, %s%s", callee, form.c_str(),
           parts.empty() ? "no hint" : "hint ", parts.c_str());
    note_site(call, callee, role, hint, is_hook);
}

const char *site_inline_obstacle(gcall *call, gcall *allocation, unsigned long hint)
{
    if (const char *obstacle = inline_obstacle(call))
        return obstacle;
    if (const char *obstacle = inline_allocation_obstacle(allocation, hint))
        return obstacle;
    const bool seldom =
        arguments().profile && ran_seldom(inline_stack(call, current_function_decl));
    return seldom ? "it seldom ran in training" : nullptr;
}

/* Skipping a function that is called directly pays only where training saw it run often, and where
 * the size is a constant that it could not have known. */
bool is_worth_testing(gcall *call, const hook_call &hook)
{
    tree callee = gimple_call_fndecl(call);
    if (!callee)
        return true;
    if (!arguments().profile || !TREE_PUBLIC(callee) || fndecl_built_in_p(callee))
        return false;
    /* Taking its address would make a library fail to load where it used to bind lazily. */
    if (flag_shlib && DECL_EXTERNAL(callee) && !targetm.binds_local_p(callee))
        return false;
    gcall *meaning = hook.meaning();
    uint64_t size = 0;
    return constant_size(meaning, &size) && !inline_stack(call, current_function_decl).empty() &&
           !site_inline_obstacle(call, meaning, 0);
}

/* A training run must see the hook's own frames. */
bool is_hook_site(gcall *call)
{
    if (arguments().generate)
        return false;
    const hook_call hook(call);
    return hook.fits() && !allocator_called(call) && !shortcut_obstacle(call) &&
           is_worth_testing(call, hook) && !function_exemption();
}

class edit_list
{
  public:
    /* `call` follows those considered before. */
    void consider(gcall *call)
    {
        if (calls_allocator_or_wrapper(call))
            consider_direct_call(call);
        if (is_hook_site(call))
            consider_allocation(call, hook_call(call).meaning());
    }

    /* Splitting a block moves what follows, so going backwards moves each statement once. */
    void apply() const
    {
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
            (*edit)();
    }

  private:
    void consider_direct_call(gcall *call)
    {
        const allocator *callee = allocator_called(call);
        const char *obstacle = exemption;
        if (!obstacle)
            obstacle = callee ? allocator_call_obstacle(call) : context_word_obstacle(call);
        if (callee && callee->releases()) {
            if (!obstacle)
                consider_release(call);
        } else if (obstacle) {
            refuse(call, obstacle);
        } else if (callee) {
            consider_allocation(call, call);
        } else {
            consider_wrapper_call(call);
        }
    }

    /* `allocation` is the call itself, or a hook's meaning. */
    void consider_allocation(gcall *call, gcall *allocation)
    {
        const pointer_flow flow(call);
        unsigned long guessed = guesser.guess(call, allocation, flow);
        if (in_wrapper && flow.returned)
            guessed |= HINT_FOLLOWS_CONTEXT;
        const unsigned long hint = HINT_REWRITTEN | combine_hints(guessed, planned_hint(call));
        if (guessed & ~hint & HINT_FOLLOWS_CONTEXT)
            retire_wrapper();

        /* A caller that skipped this function would not know that its objects are placed apart. */
        const bool apart = (hint & HINT_HOTNESS) == CALLSITE_COLD || hint & CALLSITE_POLLUTING;
        std::vector<tree> words;
        if (allocation == call && !arguments().generate && !apart)
            words = words_if_plain_wrapper(call);

        const char *callee = callee_name(allocation);
        const char *obstacle = site_inline_obstacle(call, allocation, hint);
        std::string form = obstacle ? "as a call" : "inline";
        if (allocation != call)
            form +=
                std::string(" behind ") + (*callee_name(call) ? callee_name(call) : "a pointer");
        announce(call, callee, obstacle ? ROLE_CALL : ROLE_INLINE, form, hint, allocation != call);
        if (obstacle)
            refuse_inline_path(call, callee, obstacle);
        edits.emplace_back([=] { rewrite_site(call, hint, !obstacle, words); });
    }

    void consider_wrapper_call(gcall *call)
    {
        if (arguments().generate)
            return refuse(call, "a training run records whole stacks");
        const pointer_flow flow(call);
        if (in_wrapper && flow.returned)
            return refuse(call, "the site is the outer wrapper's caller");
        const unsigned long trained = planned_hint(call);
        if ((trained & HINT_HOTNESS) == CALLSITE_COLD)
            return refuse(call, "its context is cold");
        const unsigned long hint =
            combine_hints(guesser.guess(call, call, flow), trained & ~HINT_FOLLOWS_CONTEXT);
        announce(call, callee_name(call), ROLE_WRAPPER, "as a wrapper call", hint);
        edits.emplace_back([=] { set_wrapper_site_around(call, create_slot(), hint); });
    }

    void consider_release(gcall *call)
    {
        if (optimize)
            avoid_plt(gimple_call_fndecl(call));
        const uint64_t size = probable_release_size(call);
        if (const char *obstacle = size ? inline_obstacle(call) : "no small size is in sight")
            return refuse_inline_path(call, callee_name(call), obstacle);
        if (++releases_by_size[size] > MAX_INLINE_RELEASES_OF_ONE_SIZE)
            return refuse_inline_path(call, callee_name(call),
                                      "the function has enough of that size");
        remark(REMARK_ACTION, call, "inlined %s for %u bytes", callee_name(call), unsigned(size));
        edits.emplace_back([=] { emit_inline_release(call, size); });
    }

    const char *exemption = function_exemption();
    bool in_wrapper = is_wrapper(current_function_decl);
    hint_guesser guesser;
    std::map<uint64_t, unsigned> releases_by_size;
    std::vector<std::function<void()>> edits;
};

} // namespace

void rewrite_function()
{
    std::vector<gcall *> calls;
    for (gcall *call : function_calls()) {
        if (calls_allocator_or_wrapper(call) || is_hook_site(call))
            calls.push_back(call);
    }
    if (calls.empty())
        return;
    infer_wrapper();
    edit_list edits;
    for (gcall *call : calls)
        edits.consider(call);
    edits.apply();
}
