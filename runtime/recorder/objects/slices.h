/* The address range of the recorded objects, dealt out in extents of slices.
 *
 * The range, its cells and its slices' descriptors each lie in a part of the address space that the
 * kernel leaves alone, and are mapped as they grow. So nothing is reserved, and a limit on address
 * space is charged only for what is used.
 */
#ifndef CALLSITE_RECORDER_SLICES_H
#define CALLSITE_RECORDER_SLICES_H

#include "runtime/recorder/objects/units.h"
#include "runtime/recorder/objects/usage.h"

#define SLICE_SIZE (128 * KIB)

/* As struct reuse_counts, for the part of a large object that lies in one slice. */
struct slice_reuse {
    uint32_t lines, reused, streamed, scattered;
};

/* Describes the extent that starts at its slice: a slab, one large object, or free space. No
 * two free extents are neighbours. In a slab, used <= started <= capacity. */
struct slice {
    struct slabs *_Atomic owner; /* Null unless an extent that is in use starts here. */
    struct slice *next;          /* Among free extents, or a class's slabs with room. */
    struct slice *previous;
    uint32_t length; /* In slices. A free extent has it, and `is_free`, in its last slice too. */
    bool is_free;
    struct slice_reuse reuse; /* Of this very slice, wherever its extent starts. */

    /* The rest is the owner's. */
    bool like_mapping; /* glibc may have given this large object a mapping of its own. */
    bool marks_lost;   /* This slab's free blocks need not start with their marks. */
    uint8_t size_class;
    uint32_t block_size; /* 0 for a large object. */
    uint32_t reciprocal; /* 2^32 / block_size, rounded up. */
    uint32_t capacity;
    uint32_t used;
    uint32_t started; /* Blocks from this one on have never been handed out. */
    uint32_t first_free;
    struct record *records;
    size_t large_size;
    struct record large_record;
};

struct recorded_range {
    char *start;
    _Atomic size_t size;
    cell *cells;
    struct slice *slices;
};
extern struct recorded_range recorded;

bool slices_start(void);

static inline bool is_recorded(const void *address)
{
    return (uintptr_t)address - (uintptr_t)recorded.start < recorded.size;
}

static inline struct slice *slice_of(const void *address)
{
    return &recorded.slices[(size_t)((const char *)address - recorded.start) / SLICE_SIZE];
}

static inline struct slice *slices_end(void)
{
    return recorded.slices + recorded.size / SLICE_SIZE;
}

static inline char *slice_memory(const struct slice *slice)
{
    return recorded.start + (size_t)(slice - recorded.slices) * SLICE_SIZE;
}

static inline cell *cells_of(const void *address)
{
    return &recorded.cells[(size_t)((const char *)address - recorded.start) / CELL_SPAN];
}

/* Returns an extent that has no owner yet, or NULL. */
struct slice *slices_take(size_t length);
void slices_give(struct slice *extent);

/* Lengthens an extent in place, if what follows it is free. */
bool slices_extend(struct slice *extent, size_t length);

/* Returns an extent's memory and cells to the system. Both then read as zeros, unless this fails.
 */
bool slices_discard(const struct slice *extent);

/* Likewise for the whole pages within some free blocks, and for all free extents. */
bool slices_discard_part(char *memory, size_t size);
bool slices_discard_spare(void);

/* Puts a new mapping in the place of an extent's memory. If that fails, there may be none. */
bool slices_renew(const struct slice *extent);

/* The size of all free extents. */
size_t slices_spare_bytes(void);

/* Copies out of an object that is about to be freed. A large one is never in memory twice. */
void slices_move(char *to, char *from, size_t size);

/* Adds up the reuse in the slices of the large object whose cells these are. */
void slices_read_reuse(const cell *cells, size_t size, bool clear, struct reuse_counts *sum);

/* Forgets the accesses that the cells hold, and the slices' reuse. */
void slices_clear_cells(void);

/* In a forked child. Extents without an owner may become free. */
void slices_recover(void);

void slice_list_push(struct slice **list, struct slice *slice);
void slice_list_remove(struct slice **list, struct slice *slice);

#endif
