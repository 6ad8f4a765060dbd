/* What `callsite pgo` was asked to do, and the builds that it makes. */
#ifndef CALLSITE_TOOL_PGO_RECIPE_H
#define CALLSITE_TOOL_PGO_RECIPE_H

#include "profile/model/profile.h"
#include "tool/base/string_list.h"

struct recipe {
    const char *build;
    const char *train;
    const char *bench;  /* The same pointer as `train` unless it was given. */
    const char *server; /* Unless NULL, those two are its clients. */
    const char *clean;  /* NULL for the default. */
    const char *profile;
    enum goal goal;
    unsigned runs; /* 0 for as many as settle the verdict. */
    bool gcc_pgo;
};

/* With gcc_pgo, all that follow BUILD_PLAIN have GCC's counts too. */
enum build {
    BUILD_PLAIN,
    BUILD_GCC_ONLY,
    BUILD_PLUGIN,
    BUILD_PROFILE,
    BUILD_COUNT,
    BUILD_TRAINING
};

/* The options of `callsite build` that make a build. `counts` matters only with gcc_pgo. */
struct string_list build_options(const struct recipe *recipe, enum build build, const char *counts);

#endif
