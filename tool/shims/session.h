/* A session is one run of `callsite build`. Its temporary folder, named by $CALLSITE_BUILD, tells
 * the shims what to add and collects what they did. A shim that finds no session runs its program
 * unchanged, so a build folder may remember a shim's path for ever. */
#ifndef CALLSITE_TOOL_SHIMS_SESSION_H
#define CALLSITE_TOOL_SHIMS_SESSION_H

#include "profile/base/failure.h"
#include "tool/base/string_list.h"

#define SESSION_VARIABLE "CALLSITE_BUILD"

/* The folder's entries. */
#define SESSION_SHIM "callsite-shim"  /* A link to this program, which then acts as a shim. */
#define SESSION_FLAGS "flags"         /* The plugin's arguments, each ended by a NUL. */
#define SESSION_GCC_FLAGS "gcc-flags" /* The same, for GCC's own PGO. */
#define SESSION_GCC_ONLY "gcc-only"   /* A link that is there if shims are to add only those. */
#define SESSION_IDENTITY "identity"   /* Changes whenever ccache must not reuse an object. */
#define SESSION_TALLY "tally"         /* The plugin appends "SITES COLD" for each unit. */
#define SESSION_CCACHE_LOG "ccache"   /* ccache's statistics log. */
#define SESSION_PROBED "probed"       /* A link that is there once a probe has been compiled. */
#define SESSION_DISTCC "distcc"       /* Warnings about distcc, one a line; they may repeat. */
#define SESSION_LEFTOVERS "leftovers" /* The same, about inputs from another stage. */
#define SESSION_WITH_RUNTIME "linked" /* A line for each executable that has the runtime... */
#define SESSION_NO_RUNTIME "bare"     /* ...and for each that cannot have it. */
#define SESSION_WITH_SITES "sited"    /* A line for each linked file that has sites. */
#define SESSION_GO "go"               /* A link that is there once Go has called a compiler. */
/* Links that hold the folder of GCC's counts, once a compiler had some there, or had none. */
#define SESSION_COUNTS_FOUND "counts-found"
#define SESSION_COUNTS_MISSED "counts-missed"
/* A link that holds an option of the build's own, for which a line did without GCC's flags. */
#define SESSION_OWN_PROFILING "own-profiling"
/* Followed by a hash: a link that holds the path of a compiler's plugin, or why it has none. */
#define SESSION_SERVED "served-"
#define SESSION_REFUSED "refused-"

/* What the shims are to add. */
struct session_mode {
    struct string_list flags;
    struct string_list gcc_flags;
    bool gcc_only;
};

/* Makes a session and puts it in the environment. Returns its folder, or NULL. */
char *session_open(const struct session_mode *mode, struct failure *failure);

/* Removes the folder and releases its name. */
void session_close(char *session);

/* The session that this process runs in, or NULL. */
const char *session_current(void);

/* Adds those in SESSION_FLAGS or SESSION_GCC_FLAGS. */
void session_read_strings(const char *session, const char *name, struct string_list *strings);

bool session_is_gcc_only(const char *session);

/* Adds a line to a file that other shims may be adding to. */
void session_add_line(const char *session, const char *name, const char *text);

/* Links hold small facts, because one is made whole or not at all. The first to be made stays. */
void session_write_link(const char *session, const char *name, const char *text);

/* The text of a link, or NULL. Release it with free. */
char *session_read_link(const char *session, const char *name);

#endif
