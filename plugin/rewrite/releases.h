/* Calls to free and delete. */
#ifndef CALLSITE_RELEASES_H
#define CALLSITE_RELEASES_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"

/* The probable size of the object that `call` releases, if a free list could hold it; else 0. A
 * wrong answer only sends the object to the original call. */
uint64_t probable_release_size(gcall *call, const allocator &callee);

#endif
