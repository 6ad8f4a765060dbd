/* Whether large blocks of some size get filled, and so are worth huge pages. The evidence is what
 * has been written to earlier ones. The caller of all but evidence_is_filled holds LOCK_PAGES. */
#ifndef CALLSITE_EVIDENCE_H
#define CALLSITE_EVIDENCE_H

#include "runtime/pages/range.h"

/* What a caller asks for, or knows, about a new object. */
enum trait {
    TRAIT_ZEROED = 1,
    TRAIT_VOUCHED = 2, /* Training saw its site's objects in dense use. */
    /* It comes from plain operator new, whose large callers are containers that fill from the
     * front. */
    TRAIT_IN_ORDER = 4,
    TRAIT_STREAMED = 8, /* As HINT_STREAMED. */
};

struct request {
    size_t size, alignment; /* The second is a power of two. */
    size_t block_size;      /* Of what it will hold. */
    unsigned traits;
};

/* Whether the program has written to nearly all of memory that started as zeros. */
bool evidence_is_filled(struct extent memory);

/* Once so much of a block is filled, the one huge page that its contents end in adds little. */
#define EVIDENCE_OUTGROWN (8 * MIB)

/* Whether untouched memory for this request should have huge pages. The first block of its size has
 * them on trust if it is vouched for, is the process's first vast container, or has outgrown a
 * filled one. */
bool evidence_favours(const struct request *request);

/* Tells of untouched memory that has gone to such blocks. */
void evidence_sample(size_t block_size, struct extent memory);

/* Precedes the end of a mapping that was made for a block of this size. */
void evidence_note_unmapping(size_t block_size, const void *start);

#endif
