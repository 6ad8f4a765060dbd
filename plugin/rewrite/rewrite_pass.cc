/* The late pass, which turns each allocation into a site with a slot and a hint.
 *
 * It runs after every optimization and warning that knows what malloc does. In each function it
 * first finds the sites and the releases and decides about each, while the data flow is still as
 * the optimizers left it, and only then edits.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/exemptions.h"
#include "plugin/notes/remarks.h"
#include "plugin/notes/site_notes.h"
#include "plugin/passes.h"
#include "plugin/rewrite/guesses.h"
#include "plugin/rewrite/inline_paths.h"
#include "plugin/rewrite/releases.h"
#include "plugin/rewrite/wrappers.h"
#include "runtime/abi.h"

namespace
{

/* Inlining a recursive destructor into itself makes many copies of one release, and each inline
 * path costs compile time and code. */
const unsigned MAX_INLINE_RELEASES_OF_ONE_SIZE = 2;

/* A call to edit: a site, or else a release of `release_size` bytes. */
struct edit {
    site allocation;
    uint64_t release_size;
};

std::vector<site> find_calls()
{
    std::vector<site> found;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, cfun)
    {
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            gcall *call = dyn_cast<gcall *>(gsi_stmt(at));
            if (!call || !gimple_call_fndecl(call))
                continue;
            const allocator *callee = allocator_called(call);
            if (callee || is_wrapper(gimple_call_fndecl(call)))
                found.push_back({call, callee, 0, false});
        }
    }
    return found;
}

const char *callee_name(const site &found)
{
    return found.callee ? found.callee->name : symbol_name(gimple_call_fndecl(found.call));
}

void refuse(const site &found, const char *reason)
{
    remark(REMARK_REFUSAL, found.call, "left %s alone: %s", callee_name(found), reason);
}

void announce(const site &allocation, const char *form)
{
    std::string hint = describe_hint(allocation.hint);
    remark(REMARK_ACTION, allocation.call, "rewrote %s %s, %s%s", callee_name(allocation), form,
           hint.empty() ? "no hint" : "hint ", hint.c_str());
}

class planner
{
  public:
    void consider(const site &found);

    std::vector<edit> edits;

  private:
    void plan_allocation(site allocation);
    void plan_wrapper_call(site allocation);
    void plan_release(const site &release);

    const char *exemption = function_exemption();
    bool in_wrapper = is_wrapper(current_function_decl);
    hint_guesser guesser;
    std::map<uint64_t, unsigned> releases_by_size;
};

void planner::consider(const site &found)
{
    const char *obstacle = exemption;
    if (!obstacle)
        obstacle = found.callee ? call_exemption(found.call) : bracket_obstacle(found.call);
    bool releases = found.callee && found.callee->releases();
    if (obstacle && !releases)
        refuse(found, obstacle);
    if (obstacle)
        return;
    if (releases)
        plan_release(found);
    else if (found.callee)
        plan_allocation(found);
    else
        plan_wrapper_call(found);
}

void planner::plan_allocation(site allocation)
{
    pointer_flow flow(allocation.call);
    unsigned long guessed = guesser.guess(allocation, flow);
    if (in_wrapper && flow.returned)
        guessed |= HINT_FOLLOWS_CONTEXT;
    allocation.hint = HINT_REWRITTEN | combine_hints(guessed, profile_hint(allocation.call));
    if (guessed & ~allocation.hint & HINT_FOLLOWS_CONTEXT)
        retire_wrapper();

    const char *obstacle = inline_allocation_obstacle(allocation);
    allocation.inline_path = !obstacle;
    announce(allocation, obstacle ? "as a call" : "inline");
    if (obstacle)
        remark(REMARK_REFUSAL, allocation.call, "no inline path for %s: %s",
               callee_name(allocation), obstacle);
    note_site(allocation.call, obstacle ? ROLE_CALL : ROLE_INLINE, allocation.hint);
    edits.push_back({allocation, 0});
}

void planner::plan_wrapper_call(site allocation)
{
    if (arguments().generate)
        return refuse(allocation, "a training run records whole stacks");
    pointer_flow flow(allocation.call);
    if (in_wrapper && flow.returned)
        return refuse(allocation, "the site is the outer wrapper's caller");
    unsigned long trained = profile_hint(allocation.call);
    if ((trained & HINT_HOTNESS) == CALLSITE_COLD)
        return refuse(allocation, "its context is cold");
    allocation.hint =
        combine_hints(guesser.guess(allocation, flow), trained & ~HINT_FOLLOWS_CONTEXT);
    announce(allocation, "as a wrapper call");
    note_site(allocation.call, ROLE_WRAPPER, allocation.hint);
    edits.push_back({allocation, 0});
}

void planner::plan_release(const site &release)
{
    if (optimize)
        bypass_plt(gimple_call_fndecl(release.call));
    uint64_t size = probable_release_size(release.call, *release.callee);
    const char *obstacle = size ? inline_obstacle(release.call) : "no small size is in sight";
    if (!obstacle && ++releases_by_size[size] > MAX_INLINE_RELEASES_OF_ONE_SIZE)
        obstacle = "the function has enough of that size";
    if (obstacle) {
        remark(REMARK_REFUSAL, release.call, "no inline path for %s: %s", callee_name(release),
               obstacle);
        return;
    }
    remark(REMARK_ACTION, release.call, "inlined %s for %u bytes", callee_name(release),
           static_cast<unsigned>(size));
    edits.push_back({release, size});
}

void apply(const edit &planned)
{
    const site &allocation = planned.allocation;
    if (planned.release_size)
        emit_inline_release(allocation.call, planned.release_size);
    else if (allocation.callee)
        rewrite_site(allocation);
    else
        bracket_with_wrapper(allocation.call, create_slot(), allocation.hint);
}

const pass_data rewrite_pass_data = {
    GIMPLE_PASS, "callsite", OPTGROUP_OTHER, TV_NONE, PROP_cfg | PROP_ssa, 0, 0, 0, 0,
};

struct rewrite_pass : gimple_opt_pass {
    rewrite_pass() : gimple_opt_pass(rewrite_pass_data, g) {}

    unsigned execute(function *) override
    {
        const std::vector<site> calls = find_calls();
        if (calls.empty())
            return 0;
        infer_wrapper();
        planner plan;
        for (const site &found : calls)
            plan.consider(found);
        /* Splitting a block moves what follows, so going backwards moves each statement once. */
        std::for_each(plan.edits.rbegin(), plan.edits.rend(), apply);
        if (!plan.edits.empty())
            finish_editing();
        return 0;
    }
};

} // namespace

void register_rewrite_pass()
{
    place_pass(new rewrite_pass, PASS_POS_INSERT_BEFORE, "optimized");
    register_site_notes();
}
