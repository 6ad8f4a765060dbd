/* Presets: what the notcold contexts through each call have in common. */
#ifndef CALLSITE_PROFILE_PLANNER_PRESETS_H
#define CALLSITE_PROFILE_PLANNER_PRESETS_H

#include "profile/model/decision.h"

void derive_presets(const struct profile *profile, struct decision *decisions);

#endif
