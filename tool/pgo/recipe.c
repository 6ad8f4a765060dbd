#include "tool/pgo/recipe.h"

struct string_list build_options(const struct recipe *recipe, enum build build, const char *counts)
{
    struct string_list options = {0};
    if (build == BUILD_TRAINING)
        strings_add(&options, "--generate");
    if (build == BUILD_GCC_ONLY)
        strings_add(&options, "--gcc-only");
    if (build == BUILD_PROFILE)
        strings_add(&options, "--use=%s", recipe->profile);
    if (recipe->gcc_pgo)
        strings_add(&options, "--gcc-pgo=%s", counts);
    return options;
}
