/* Reads the outcomes that a binary records. */
#ifndef CALLSITE_PROFILE_BINARY_OUTCOMES_H
#define CALLSITE_PROFILE_BINARY_OUTCOMES_H

#include <libelf.h>

#include "profile/base/failure.h"
#include "profile/binary/outcome_format.h"

/* Adds the outcomes of each of the profile's frames to its element of `outcomes`. `recorded` tells
 * whether the binary was built with any profile, even another program's. Returns false if the
 * record is damaged; `path` names the file in the message. */
bool outcomes_read(Elf *elf, const char *path, const struct profile *profile, unsigned *outcomes,
                   bool *recorded, struct failure *failure);

#endif
