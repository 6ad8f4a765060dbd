/* Reading a profile whose bytes are at hand. */
#ifndef CALLSITE_READER_H
#define CALLSITE_READER_H

#include "profile/input.h"
#include "profile/profile.h"

/* As profile_read. */
struct profile *profile_parse(const struct input *input, struct failure *failure);

#endif
