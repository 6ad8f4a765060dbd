/* Reading a profile whose bytes are at hand. */
#ifndef CALLSITE_PROFILE_TEXT_READER_H
#define CALLSITE_PROFILE_TEXT_READER_H

#include "profile/base/input.h"
#include "profile/model/profile.h"

/* As profile_read. */
struct profile *profile_parse(const struct input *input, struct failure *failure);

#endif
