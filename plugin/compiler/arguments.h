/* The plugin's arguments, each given as -fplugin-arg-callsite-NAME[=VALUE]. */
#ifndef CALLSITE_PLUGIN_COMPILER_ARGUMENTS_H
#define CALLSITE_PLUGIN_COMPILER_ARGUMENTS_H

#include "plugin/compiler/gcc_compat.h"

#define ARGUMENTS_HELP                                                                             \
    "generate, use=PROFILE, lenient, no-stale-warning, no-clone, clone-budget=PERCENT, "           \
    "random-hints=SEED, wrapper=NAME[,NAME], no-inline, digest=TEXT"

/* At most one of `generate`, `profile` and `random_hints` is set. */
struct plugin_arguments {
    bool generate = false;
    const char *profile = nullptr;  /* `use=`. */
    bool profile_is_mapped = false; /* ccache has not seen that path. */
    bool lenient = false;           /* An unusable profile is a warning, not an error. */
    bool stale_warning = true;
    bool clone = true;
    unsigned clone_budget = 2; /* How much cloning may grow the unit, in percent. */
    bool random_hints = false;
    uint64_t random_seed = 0;
    std::set<std::string> wrappers;
    bool inline_paths = true;

    bool follows_plan() const
    {
        return profile || random_hints;
    }
};

const plugin_arguments &arguments();

/* Reports each bad argument as an error, and returns whether there was none. */
bool parse_arguments(const char *plugin_name);

#endif
