/* GCC's own check compares even the configure line, and so refuses a rebuild of the same source.
 * This one accepts any GCC of the same major version that has every symbol the plugin uses and
 * numbers its options and builtins as the headers did. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/version.h"

/* From link.sh, whose trial link lacks them: the address of each of GCC's symbols, or null. */
extern "C" {
extern const void *const gcc_symbols[] __attribute__((weak));
extern const void *const gcc_symbols_end[] __attribute__((weak));
}

namespace
{

bool has_every_symbol()
{
    return std::find(gcc_symbols, gcc_symbols_end, nullptr) == gcc_symbols_end;
}

/* The plugin reads options at fixed offsets, which a new option or another target would move. */
bool has_same_layout()
{
    return cl_options_count == N_OPTS &&
           cl_options[OPT_fsplit_stack].flag_var_offset ==
               offsetof(gcc_options, x_flag_split_stack) &&
           strcmp(built_in_names[BUILT_IN_UNWIND_RESUME], "BUILT_IN_UNWIND_RESUME") == 0 &&
           strcmp(get_tree_code_name(MEM_REF), "mem_ref") == 0;
}

} // namespace

bool check_compiler(const plugin_name_args &plugin, const plugin_gcc_version &running)
{
    long major = strtol(running.basever, nullptr, 10);
    if (major == BUILDING_GCC_MAJOR && has_every_symbol() && has_same_layout())
        return true;
    const char *driver = getenv("COLLECT_GCC");
    /* Unlike error_at, this has the same linkage name in every version. */
    error("callsite: %s was built for %sGCC %d.%d.%d, and this is GCC %s; rebuild it in the "
          "callsite source folder with %<./configure PLUGIN_GCC=%s && make clean install%>",
          plugin.full_name, major == BUILDING_GCC_MAJOR ? "an incompatible build of " : "",
          BUILDING_GCC_MAJOR, BUILDING_GCC_MINOR, BUILDING_GCC_PATCHLEVEL, running.basever,
          driver ? driver : "gcc");
    return false;
}
