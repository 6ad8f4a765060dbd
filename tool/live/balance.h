/* Where a running process's memory is, from its own answer and from the kernel. */
#ifndef CALLSITE_TOOL_LIVE_BALANCE_H
#define CALLSITE_TOOL_LIVE_BALANCE_H

#include "tool/live/asking.h"

struct balance {
    struct heap_figures heap;
    struct colouring_figures colouring;
    uint64_t resident;  /* With all that is cached of its cold files. */
    uint64_t paged_out; /* Cold memory in its files or in swap. */
};

struct balance take_balance(const struct contact *contact);

#endif
