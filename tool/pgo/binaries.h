/* The program's executables and libraries, with a copy from each build. Builds are measured in
 * turn by putting their copies in place, so the command and all paths stay as they are. */
#ifndef CALLSITE_TOOL_PGO_BINARIES_H
#define CALLSITE_TOOL_PGO_BINARIES_H

#include <time.h>

#include "profile/base/failure.h"
#include "tool/pgo/recipe.h"

struct binary {
    char *path;
    /* From the last build. Every copy gets it, so that make sees nothing to do. */
    struct timespec modified;
};

/* It starts zeroed, but for the folder. */
struct binaries {
    const char *folder; /* For the copies. */
    struct binary *items;
    size_t count;
    enum build in_place; /* BUILD_COUNT while they may be of several. */
};

/* Whether a folder holds any raw profile. */
bool holds_raw_profile(const char *raw_folder);

/* Adds the files that hold training code, by the raw profiles in a folder. */
bool binaries_learn(struct binaries *binaries, const char *raw_folder, struct failure *failure);

/* Copies them, just after that build. */
bool binaries_keep(struct binaries *binaries, enum build build, struct failure *failure);

/* Replaces each file whole or not at all. */
bool binaries_place(struct binaries *binaries, enum build build, struct failure *failure);

/* Fails if a command has written one since it was kept or placed. */
bool binaries_check(const struct binaries *binaries, struct failure *failure);

void binaries_release(struct binaries *binaries);

#endif
