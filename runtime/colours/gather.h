/* Puts pages of chosen colours behind a stretch of addresses. The caller holds LOCK_COLOURS. */
#ifndef CALLSITE_GATHER_H
#define CALLSITE_GATHER_H

#include "runtime/colours/palette.h"

struct gathering {
    size_t size;                /* From the start on, so much is coloured. */
    enum colouring_state state; /* COLOURING_WORKS, or why that is not all. */
};

/* The memory is whole pages, private and anonymous, and is all zero afterwards. It gets the first
 * `colours` of the palette. `deadline` is as from kernel_milliseconds. */
struct gathering gather(char *memory, size_t size, size_t colours, long deadline);

/* The pages in a row that get one colour, unless the memory is too small for that. */
size_t gather_band(void);

#endif
