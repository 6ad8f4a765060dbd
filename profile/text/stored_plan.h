/* A stored plan, as the compiler reads it: one function at a time, at a cost that does not grow
 * with the profile. */
#ifndef CALLSITE_PROFILE_TEXT_STORED_PLAN_H
#define CALLSITE_PROFILE_TEXT_STORED_PLAN_H

#include "profile/base/failure.h"
#include "profile/model/decision.h"

/* Returns NULL on failure. A profile without a plan, as one written by hand, is planned here. */
struct plan *plan_open(const char *path, struct failure *failure);
void plan_close(struct plan *plan);

/* Finds a function's calls that lie on any context; `count` is 0 for an unknown function. They
 * stay valid until plan_close. Returns false if that part of the file is damaged. */
bool plan_find(struct plan *plan, const char *name, const char *unit,
               const struct planned_call **calls, size_t *count, struct failure *failure);

/* Finds a function's loads that get a prefetch, and returns their number. They stay valid until the
 * next plan_find. */
size_t plan_find_loads(const struct plan *plan, const char *name, const char *unit,
                       const struct planned_call **loads);

#endif
