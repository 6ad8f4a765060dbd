/* dpkg-shlibdeps fails on a library that no package owns. This declares such a runtime to it as
 * needing no package, and leaves its checks of other libraries as they are. */
#ifndef CALLSITE_TOOL_SHIMS_SHLIBDEPS_H
#define CALLSITE_TOOL_SHIMS_SHLIBDEPS_H

#include "tool/base/string_list.h"

/* Adds `arguments` to the command, and what else it needs. */
void adapt_shlibdeps(struct string_list *command, const char *session, char *const *arguments);

#endif
