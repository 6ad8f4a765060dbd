/* The plugin's entry point: checks the compiler and the arguments, then adds the passes. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/compiler/version.h"
#include "plugin/passes.h"

int plugin_is_GPL_compatible;

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *version)
{
    if (!check_compiler(*plugin, *version))
        return 1;
    /* An error has been reported, so the compilation fails without a second message. */
    if (!parse_arguments(plugin->base_name))
        return 0;
    static plugin_info description = {PACKAGE_VERSION, ARGUMENTS_HELP};
    register_callback(plugin->base_name, PLUGIN_INFO, nullptr, &description);
    add_passes(plugin->base_name);
    return 0;
}
