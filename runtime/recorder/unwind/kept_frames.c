#include "runtime/recorder/unwind/kept_frames.h"

#include "runtime/os/machine.h"

enum { MOST_IN_A_ROW = 8, ROW_BITS = 4, INDEX_BITS = 12, STACK_ALIGNMENT = 16 };

/* Each entry has the address of a kept frame's bottom, and how many kept frames lie in a row down
 * to there. Going by address needs no care for threads, coroutines or longjmp: an entry that is
 * overwritten allows one more row, and one that is left behind may hide a frame. */
static _Atomic unsigned long entries[1 << INDEX_BITS];

static _Atomic unsigned long *entry_for(const void *address)
{
    return &entries[(uintptr_t)address / STACK_ALIGNMENT * 0x9e3779b97f4a7c15U >>
                    (64 - INDEX_BITS)];
}

static unsigned long row_down_to(const void *address)
{
    const unsigned long entry = relaxed_load(entry_for(address));
    return entry >> ROW_BITS == (uintptr_t)address ? entry % (1 << ROW_BITS) : 0;
}

unsigned long *kept_frames_add(const void *top, const void *bottom, size_t pushed)
{
    /* This frame's own arguments lie between it and the one above. No tail call passes more on the
     * stack than its caller got, so in a loop all pass the same amount. */
    unsigned long row = 0;
    for (size_t gap = 0; gap <= pushed && !row; gap += STACK_ALIGNMENT)
        row = row_down_to((const char *)top + gap);
    if (row == MOST_IN_A_ROW)
        return NULL;
    relaxed_store(entry_for(bottom), (uintptr_t)bottom << ROW_BITS | (row + 1));
    return (unsigned long *)entry_for(bottom);
}
