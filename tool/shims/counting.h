/* A shim's part in --gcc-pgo. */
#ifndef CALLSITE_TOOL_SHIMS_COUNTING_H
#define CALLSITE_TOOL_SHIMS_COUNTING_H

#include "tool/shims/driver_line.h"

/* Adds the session's flags for GCC's own PGO, which go before the line's arguments, and what the
 * link then needs before libc. What the user should know of it is left in the session. */
void add_gcc_pgo(const char *session, const struct driver_line *line, struct string_list *flags,
                 struct string_list *libraries);

#endif
