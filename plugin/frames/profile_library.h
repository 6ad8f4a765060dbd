/* The profile library, in a namespace because GCC has a `struct function` too. */
#ifndef CALLSITE_PLUGIN_FRAMES_PROFILE_LIBRARY_H
#define CALLSITE_PLUGIN_FRAMES_PROFILE_LIBRARY_H

#include "plugin/compiler/gcc_compat.h"

extern "C" {
#include "profile/base/failure.h"
#include "profile/base/hash.h"
#include "profile/base/input.h"
#include "profile/base/path.h"
}
#include "runtime/raw_format.h"

namespace library
{
extern "C" {
#include "profile/binary/outcome_format.h"
#include "profile/planner/match.h"
#include "profile/text/stored_plan.h"
}
} // namespace library

using library::choice;
using library::CHOICE_COLD;
using library::CHOICE_NONE;
using library::CHOICE_NOTCOLD;

#endif
