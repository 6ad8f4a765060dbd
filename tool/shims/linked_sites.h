/* What a link took from earlier builds. */
#ifndef CALLSITE_TOOL_SHIMS_LINKED_SITES_H
#define CALLSITE_TOOL_SHIMS_LINKED_SITES_H

#include <stdbool.h>

/* Whether the file that a link wrote has rewritten sites. */
bool holds_sites(const char *path);

#endif
