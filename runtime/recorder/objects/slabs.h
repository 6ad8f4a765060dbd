/* The objects of one shard. A small one lies in a slab, which is one slice of equal blocks followed
 * by their records; a large one has an extent of slices to itself. No two objects share a cell. */
#ifndef CALLSITE_RECORDER_SLABS_H
#define CALLSITE_RECORDER_SLABS_H

#include "runtime/recorder/objects/slices.h"

#define SLABS_MAX_SMALL ((size_t)32 << 10)
enum { SIZE_CLASSES = 40 };

struct slabs {
    struct slice *with_room[SIZE_CLASSES];
};

/* Returns NULL if there is no room. `alignment` is a power of two of at most SLICE_SIZE. The
 * caller makes the object live by giving its record a tally. */
void *slabs_allocate(struct slabs *slabs, size_t size, size_t alignment, struct object *object);

/* Returns false if no live object starts at `address`, which lies in an extent that is in use. */
bool slabs_find(const void *address, struct object *object);

/* The record of the small object that holds `address`, or NULL. This needs no lock, as long as the
 * object is live. */
const struct record *slabs_record_around(const void *address);

/* The object's cells must be clear. */
void slabs_free(void *address, struct object object);

/* Changes the size that `object` describes, unless it would have to move. */
bool slabs_resize(void *address, size_t size, struct object *object);

/* Reserves space behind a large object that is growing, so that it seldom has to move. */
void slabs_leave_room(void *address);

/* In a forked child: makes the counts and lists agree with the records again. */
void slabs_recover(struct slabs *slabs);

/* Adds what the slices know of a large object to `sum`. */
static inline void slabs_read_reuse(struct object object, bool clear, struct reuse_counts *sum)
{
    if (object.size > SLABS_MAX_SMALL)
        slices_read_reuse(object.cells, object.size, clear, sum);
}

/* Likewise, and clears it, for the slices that it leaves when it is resized where it lies. */
static inline void slabs_take_reuse_beyond(struct object object, size_t size,
                                           struct reuse_counts *sum)
{
    const size_t kept = size > SLABS_MAX_SMALL ? round_up(size, SLICE_SIZE) : 0;
    if (object.size > most(kept, SLABS_MAX_SMALL))
        slices_read_reuse(object.cells + kept / CELL_SPAN, object.size - kept, true, sum);
}

typedef void object_visitor(struct object object, void *argument);

/* VISIT_TOUCHED may leave out objects whose cells are clear. */
enum visit_scope { VISIT_ALL, VISIT_TOUCHED };
void slabs_visit(const struct slabs *slabs, enum visit_scope scope, object_visitor *visit,
                 void *argument);

#endif
