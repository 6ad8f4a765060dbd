/* ASSERT asserts what only a bug in this library could break, never bad input. It is tested in
 * the copy that the unit tests and the fuzzer link: the plugin must not crash the compiler. */
#ifndef CALLSITE_PROFILE_BASE_INVARIANT_H
#define CALLSITE_PROFILE_BASE_INVARIANT_H

#include <assert.h>

#ifndef CHECKED
#define CHECKED 0
#endif

#define ASSERT(condition) assert(!CHECKED || (condition))

#endif
