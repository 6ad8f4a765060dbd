/* A pass is a plain function, which works on `cfun` or, if it is an IPA pass, on the call graph.
 * To add one, declare it in its folder's passes.h and give it a line in add_passes. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/passes.h"
#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/mixed_stages.h"
#include "plugin/notes/site_notes.h"
#include "plugin/passes.h"
#include "plugin/rewrite/passes.h"
#include "plugin/training/passes.h"

namespace
{

using action = void();

template <typename base> struct plugin_pass : base {
    template <typename... rest>
    plugin_pass(action *run, const pass_data &data, rest... hooks)
        : base(data, g, hooks...), run(run)
    {
    }

    unsigned execute(function *) override
    {
        run();
        finish_editing();
        return 0;
    }

    action *run;
};

/* `name` ends the name of the pass's dump file. */
opt_pass *make_pass(opt_pass_type type, const char *name, action *run)
{
    const optgroup_flags_t group = type == IPA_PASS ? OPTGROUP_IPA : OPTGROUP_OTHER;
    const pass_data data = {type, name, group, TV_NONE, 0, 0, 0, 0, 0};
    if (type == GIMPLE_PASS)
        return new plugin_pass<gimple_opt_pass>(run, data);
    if (type == RTL_PASS)
        return new plugin_pass<rtl_opt_pass>(run, data);
    return new plugin_pass<ipa_opt_pass_d>(run, data, nullptr, nullptr, nullptr, nullptr, nullptr,
                                           nullptr, 0, nullptr, nullptr);
}

} // namespace

/* Passes placed before one of GCC's run in the order of their lines, and the actions of one event
 * in the reverse order. */
void add_passes(const char *plugin_name)
{
    const auto place = [=](pass_positioning_ops position, const char *reference, opt_pass *pass) {
        register_pass_info placement = {pass, reference, 1, position};
        register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &placement);
    };
    const auto on = [=](plugin_event event, action *run) {
        const auto call = [](void *, void *data) { reinterpret_cast<action *>(data)(); };
        register_callback(plugin_name, event, call, reinterpret_cast<void *>(run));
    };
    const pass_positioning_ops before = PASS_POS_INSERT_BEFORE;
    const pass_positioning_ops after = PASS_POS_INSERT_AFTER;

    if (arguments().profile) {
        /* Unlike the start of the unit, this also happens when only preprocessing. */
        on(PLUGIN_PRAGMAS, show_profile_to_build_tools);
        on(PLUGIN_START_UNIT, open_plan);
        on(PLUGIN_ALL_IPA_PASSES_START, warn_if_stale);
        on(PLUGIN_FINISH_UNIT, record_outcomes);
    }
    if (!arguments().generate)
        on(PLUGIN_FINISH_UNIT, write_link_warning);
    if (arguments().generate || arguments().profile)
        place(before, "cp", make_pass(IPA_PASS, "*callsite_stages", check_lto_stages));
    if (arguments().generate || arguments().follows_plan()) {
        on(PLUGIN_START_UNIT, keep_inlined_scopes);
        /* OpenMP's outlined functions are made after this, and inherit their parent's list. */
        place(before, "omplower", make_pass(GIMPLE_PASS, "callsite_calls", list_source_calls));
        place(before, "einline",
              make_pass(GIMPLE_PASS, "*callsite_thunk_scopes", scope_thunk_calls));
        place(before, "inline", make_pass(IPA_PASS, "*callsite_thunks", stop_inlining_in_thunks));
    }
    if (arguments().follows_plan()) {
        on(PLUGIN_OVERRIDE_GATE, keep_decisions_apart);
        if (arguments().clone)
            place(before, "cp", make_pass(IPA_PASS, "callsite_clone", clone_chains));
        place(before, "optimized", make_pass(GIMPLE_PASS, "callsite_context", carry_choices));
        place(before, "optimized", make_pass(GIMPLE_PASS, "callsite_prefetch", add_prefetches));
    }
    if (arguments().generate) {
        on(PLUGIN_OVERRIDE_GATE, keep_all_frames);
        on(PLUGIN_ALL_IPA_PASSES_END, start_training_unit);
        place(before, "optimized", make_pass(GIMPLE_PASS, "*callsite_tails", keep_tail_callers));
        place(before, "optimized", make_pass(GIMPLE_PASS, "callsite-train", instrument_function));
        place(after, "optimized", make_pass(GIMPLE_PASS, "*callsite_frames", write_frames));
        place(before, "shorten", make_pass(RTL_PASS, "*callsite_entries", write_call_entries));
    }
    place(before, "optimized", make_pass(GIMPLE_PASS, "callsite", rewrite_function));
    on(PLUGIN_FINISH_UNIT, write_site_notes);
    on(PLUGIN_FINISH_UNIT, write_references);
}
