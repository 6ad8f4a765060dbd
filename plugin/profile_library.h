/* The profile library, in a namespace because GCC has a `struct function` too. */
#ifndef CALLSITE_PROFILE_LIBRARY_H
#define CALLSITE_PROFILE_LIBRARY_H

#include "plugin/gcc_compat.h"

#include "profile/base/failure.h"
#include "runtime/raw_format.h"

namespace library
{
#include "profile/binary/outcomes.h"
#include "profile/model/decision.h"
} // namespace library

using library::choice;
using library::CHOICE_COLD;
using library::CHOICE_NONE;
using library::CHOICE_NOTCOLD;

#endif
