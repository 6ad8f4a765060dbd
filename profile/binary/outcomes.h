/* Reads the outcomes that a binary records. */
#ifndef CALLSITE_PROFILE_BINARY_OUTCOMES_H
#define CALLSITE_PROFILE_BINARY_OUTCOMES_H

#include "profile/base/failure.h"
#include "profile/binary/outcome_format.h"

struct outcomes;
struct Elf;

/* `path` names the file in messages. A file without a record gives an empty one, and a damaged
 * record gives NULL. The result does not refer to `elf`. */
struct outcomes *outcomes_read(struct Elf *elf, const char *path, struct failure *failure);
void outcomes_destroy(struct outcomes *outcomes);

/* False for a binary that was built without a profile. One that was built with another program's
 * profile has a record, with few calls or none. */
bool outcomes_recorded(const struct outcomes *outcomes);

/* The union of the call's outcomes. */
unsigned outcomes_find(const struct outcomes *outcomes, const struct function *function,
                       const struct call *call);

#endif
