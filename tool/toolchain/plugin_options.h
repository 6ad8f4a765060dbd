/* The options that `flags` and `build` share, and the plugin arguments that they stand for. */
#ifndef CALLSITE_TOOL_TOOLCHAIN_PLUGIN_OPTIONS_H
#define CALLSITE_TOOL_TOOLCHAIN_PLUGIN_OPTIONS_H

#include <argp.h>

#include "profile/base/failure.h"
#include "tool/base/string_list.h"

#define PLUGIN_ARGUMENT "-fplugin-arg-callsite-"
#define GENERATE_FLAG PLUGIN_ARGUMENT "generate"

struct plugin_options {
    bool generate;
    const char *profile;
    struct string_list arguments; /* Each is NAME or NAME=VALUE. */
    bool gcc_pgo;
    const char *counts; /* The folder given to --gcc-pgo, or NULL. */
    bool gcc_only;
};

/* A child parser, whose input is a struct plugin_options. */
extern const struct argp plugin_options_argp;

/* Whether an unusable profile is only a warning. */
bool plugin_options_lenient(const struct plugin_options *options);

/* Adds the compiler flags that follow -fplugin. Fails if the profile cannot be read. */
bool plugin_options_flags(const struct plugin_options *options, struct string_list *flags,
                          struct failure *failure);

/* Whether it is the one of those flags that tells only where the profile lies. */
bool is_profile_location(const char *flag);

#endif
