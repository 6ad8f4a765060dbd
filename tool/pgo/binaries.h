/* The program's executables and libraries, with a copy from each build. Builds are measured in
 * turn by putting their copies in place, so the command and all paths stay as they are. */
#ifndef CALLSITE_TOOL_PGO_BINARIES_H
#define CALLSITE_TOOL_PGO_BINARIES_H

#include <sys/stat.h>

#include "profile/base/failure.h"
#include "tool/pgo/recipe.h"

struct binary {
    char *path;
    /* From the last build. Every copy gets it, so that make sees nothing to do. */
    struct timespec modified;
    struct stat seen; /* When it was last kept or placed. */
};

/* It starts zeroed, but for the folder. */
struct binaries {
    const char *folder; /* For the copies. */
    struct binary *items;
    size_t count;
    enum build in_place; /* BUILD_COUNT while they may be of several. */
    char *remade;        /* Unless NULL, the benchmark makes this one anew: no copy would stay. */
};

/* Whether a folder holds any raw profile. */
bool holds_raw_profile(const char *raw_folder);

/* Adds the files that hold training code, by the raw profiles in a folder. */
bool binaries_learn(struct binaries *binaries, const char *raw_folder, struct failure *failure);

/* Copies them, just after that build. */
bool binaries_keep(struct binaries *binaries, enum build build, struct failure *failure);

/* Replaces each file whole or not at all. */
bool binaries_place(struct binaries *binaries, enum build build, struct failure *failure);

/* The path of one that a command has written since it was kept or placed, or NULL. */
const char *binaries_written(const struct binaries *binaries);

/* Forgets them all, for the sake of one that the benchmark makes anew. */
void binaries_give_up(struct binaries *binaries, const char *remade);

void binaries_release(struct binaries *binaries);

#endif
