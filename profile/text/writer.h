/* Writes the contexts in order, with their plan. */
#ifndef CALLSITE_PROFILE_TEXT_WRITER_H
#define CALLSITE_PROFILE_TEXT_WRITER_H

#include <stdio.h>

#include "profile/base/failure.h"
#include "profile/base/memory.h"
#include "profile/model/profile.h"

/* On failure the old file stays. */
bool profile_write(const struct profile *profile, const char *path, struct failure *failure);

/* Writes what profile_write would, and returns its size. */
uint64_t profile_print(const struct profile *profile, FILE *stream);

/* Plans the profile, and returns its `function` and `call` lines. */
struct buffer profile_plan_text(const struct profile *profile);

#endif
