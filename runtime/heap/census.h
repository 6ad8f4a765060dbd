/* What the arenas hold. Other threads keep working meanwhile, so their part is approximate, and the
 * free blocks of their current spans count as in use. */
#ifndef CALLSITE_CENSUS_H
#define CALLSITE_CENSUS_H

#include "runtime/mailbox.h"
#include "runtime/pages/range.h"

struct census {
    size_t in_use[PLACEMENT_COUNT];
    size_t free;       /* All else that has not been returned to the system. */
    size_t releasable; /* The part of that which is in no span with objects. */
};

struct census census_take(void);

/* Visits each span with blocks in use, and the quarter in which each large object of an arena
 * starts. */
void census_visit(void visit(const void *place, size_t bytes, void *context), void *context);

/* With the bytes in coloured objects, from the arena and from own mappings. */
struct colouring_figures census_of_colouring(const struct census *census);

#endif
