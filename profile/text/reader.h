/* Reads a whole profile and checks all of it. */
#ifndef CALLSITE_PROFILE_TEXT_READER_H
#define CALLSITE_PROFILE_TEXT_READER_H

#include "profile/base/input.h"
#include "profile/model/profile.h"

/* These return NULL on failure. */
struct profile *profile_read(const char *path, struct failure *failure);
struct profile *profile_parse(const struct input *input, struct failure *failure);

#endif
