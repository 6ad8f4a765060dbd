/* Leads a build to the shims. */
#ifndef CALLSITE_TOOL_SHIMS_REDIRECT_H
#define CALLSITE_TOOL_SHIMS_REDIRECT_H

#include "profile/base/failure.h"
#include "tool/base/string_list.h"

/* Puts shims first on PATH. A compiler that is named by its path, in $CC and $CXX or in the
 * command itself, is replaced by a shim for it. */
bool redirect_compilers(struct string_list *command, struct failure *failure);

#endif
