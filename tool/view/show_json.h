/* The document that `callsite show --json` prints. */
#ifndef CALLSITE_TOOL_VIEW_SHOW_JSON_H
#define CALLSITE_TOOL_VIEW_SHOW_JSON_H

#include "tool/view/view.h"

/* Lists the contexts of the first `shown` ranks. */
void print_profile_json(const struct view *view, const struct rank *ranks, size_t shown);

#endif
