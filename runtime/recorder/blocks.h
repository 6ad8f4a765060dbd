/* The heap's address range, dealt out in runs of blocks.
 *
 * The heap, its cells and its blocks' descriptors each lie in a part of the address space that the
 * kernel leaves alone, and are mapped as they grow. So nothing is reserved, and a limit on address
 * space is charged only for what is used.
 */
#ifndef CALLSITE_RECORDER_BLOCKS_H
#define CALLSITE_RECORDER_BLOCKS_H

#include <stdbool.h>

#include "runtime/recorder/units.h"
#include "runtime/recorder/usage.h"

#define BLOCK_SIZE ((size_t)128 << 10)

/* Describes the run that starts at its block: a slab, one large object, or free space. */
struct block {
    struct slabs *_Atomic owner; /* Null unless a run that is in use starts here. */
    struct block *next;          /* Among free runs, or a class's slabs with room. */
    struct block *previous;
    uint32_t length; /* In blocks. A free run has it, and `is_free`, in its last block too. */
    bool is_free;

    /* The rest is the owner's. */
    uint8_t size_class;
    uint32_t slot_size;  /* 0 for a large object. */
    uint32_t reciprocal; /* 2^32 / slot_size, rounded up. */
    uint32_t capacity;
    uint32_t used;
    uint32_t started; /* Slots from this one on have never been handed out. */
    uint32_t first_free;
    struct record *records;
    size_t large_size;
    struct record large_record;
};

struct heap {
    char *start;
    _Atomic size_t size;
    cell *cells;
    struct block *blocks;
};
extern struct heap heap;

bool blocks_start(void);

static inline bool heap_holds(const void *address)
{
    return (uintptr_t)address - (uintptr_t)heap.start < heap.size;
}

static inline struct block *block_of(const void *address)
{
    return &heap.blocks[(size_t)((const char *)address - heap.start) / BLOCK_SIZE];
}

static inline char *block_memory(const struct block *block)
{
    return heap.start + (size_t)(block - heap.blocks) * BLOCK_SIZE;
}

static inline cell *cells_of(const void *address)
{
    return &heap.cells[(size_t)((const char *)address - heap.start) / CELL_SPAN];
}

/* Returns a run that has no owner yet, or NULL. */
struct block *blocks_take(size_t length);
void blocks_give(struct block *run);

/* Lengthens a run in place, if what follows it is free. */
bool blocks_extend(struct block *run, size_t length);

/* Returns a run's memory and cells to the system. Both then read as zeros, unless this fails. */
bool blocks_discard(const struct block *run);

/* Copies out of an object that is about to be freed. A large one is never in memory twice. */
void blocks_move(char *to, char *from, size_t size);

/* In a forked child: forgets the parent's accesses, where the kernel has not done so. */
void blocks_clear_cells(void);

void block_list_push(struct block **list, struct block *block);
void block_list_remove(struct block **list, struct block *block);

#endif
