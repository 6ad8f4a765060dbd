/* Polluting contexts, as people see them. */
#ifndef CALLSITE_TOOL_VIEW_POLLUTING_H
#define CALLSITE_TOOL_VIEW_POLLUTING_H

#include "profile/model/profile.h"

size_t count_polluters(const struct profile *profile);

/* Why a context is marked, or that its mark was cleared by hand; otherwise NULL. Release the text
 * with free. */
char *describe_pollution(const struct profile *profile, const struct context *context);

#endif
