/* Which of the program's loads miss the cache, and which way their addresses move. */
#ifndef CALLSITE_RECORDER_LOADS_H
#define CALLSITE_RECORDER_LOADS_H

#include <stdbool.h>

#include "runtime/raw_format.h"

struct load_record {
    _Alignas(64) _Atomic uintptr_t key;
    struct load_counts counts;
    uint64_t address; /* Where its call returns to, as the module's file numbers it. */
    uint32_t module;
    _Atomic bool is_located;
};

/* Counts a load of the recorded `address` by the code at `caller`. It takes no lock. If it returns
 * false the load is new, and a holder of a shard's lock should add it. */
bool loads_note(const void *address, const void *caller);
void loads_add(const void *caller);

/* Visits those that this process has made. */
void loads_visit(void (*visit)(struct load_record *load));

void loads_forget(void);

#endif
