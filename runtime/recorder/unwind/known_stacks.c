#include "runtime/recorder/unwind/known_stacks.h"

/* More would not stay in the processor's caches. */
enum { MOST_FRAMES = 1 << 14 };

struct known_frame *known_stacks_add(struct known_stacks *known, uint64_t key, size_t depth,
                                     uint32_t node)
{
    const size_t start = known->frames.count;
    if (start + depth >= MOST_FRAMES) {
        /* Starting again lets a new phase of the program in, but must stay rare beside the walks.
         */
        if (++known->refused == MOST_FRAMES)
            known_stacks_clear(known);
        return NULL;
    }
    if (table_find(&known->starts, key) || !VECTOR_RESERVE(&known->frames, start + depth + 1) ||
        !table_add(&known->starts, key, start + 1))
        return NULL;
    known->frames.items[start + depth] = (struct known_frame){NULL, node};
    known->frames.count += depth + 1;
    return &known->frames.items[start];
}

void known_stacks_clear(struct known_stacks *known)
{
    table_clear(&known->starts);
    known->frames.count = known->refused = 0;
}
