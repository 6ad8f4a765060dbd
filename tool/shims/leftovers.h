/* Finds the inputs of a link that are left over from another stage. A build system sees no change
 * of mode, so one missed clean step is enough, and one training object makes the whole process a
 * training run. */
#ifndef CALLSITE_TOOL_SHIMS_LEFTOVERS_H
#define CALLSITE_TOOL_SHIMS_LEFTOVERS_H

#include "tool/shims/driver_line.h"

/* After a link has succeeded: adds a sentence for each such input. -flto objects are the plugin's
 * to check. */
void find_leftovers(const struct driver_line *link, bool for_training, struct string_list *faults);

#endif
