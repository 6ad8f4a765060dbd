/* The plugin's entry point: checks the compiler and the arguments, then registers the passes. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/compiler/version.h"
#include "plugin/passes.h"

int plugin_is_GPL_compatible;

namespace
{

const char *plugin_name;
tree kept_trees;

const ggc_root_tab roots[] = {
    {&kept_trees, 1, sizeof(tree), &gt_ggc_mx_tree_node, &gt_pch_nx_tree_node},
    LAST_GGC_ROOT_TAB,
};

plugin_info description = {PACKAGE_VERSION, ARGUMENTS_HELP};

} // namespace

void place_pass(opt_pass *pass, pass_positioning_ops position, const char *reference)
{
    register_pass_info placement = {pass, reference, 1, position};
    register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &placement);
}

void on_event(plugin_event event, plugin_callback_func callback)
{
    register_callback(plugin_name, event, callback, nullptr);
}

tree keep_tree(tree node)
{
    kept_trees = tree_cons(NULL_TREE, node, kept_trees);
    return node;
}

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *version)
{
    if (!check_compiler(*plugin, *version))
        return 1;
    plugin_name = plugin->base_name;
    /* An error has been reported, so the compilation fails without a second message. */
    if (!parse_arguments(plugin_name))
        return 0;
    register_callback(plugin_name, PLUGIN_INFO, nullptr, &description);
    register_callback(plugin_name, PLUGIN_REGISTER_GGC_ROOTS, nullptr,
                      const_cast<ggc_root_tab *>(roots));

    register_plan_source();
    register_cache_marker();
    register_census_pass();
    register_distinct_calls();
    register_thunk_passes();
    register_call_table_passes();
    register_outcome_notes();
    register_clone_pass();
    register_context_pass();
    register_instrument_pass();
    register_rewrite_pass();
    return 0;
}
