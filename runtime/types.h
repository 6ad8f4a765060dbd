/* The allocator's data, and its words. Includes run down this list, never up:
 *
 *     malloc, operators, with_data, stats    what programs call
 *     route                                  picks a site's memory
 *     profiler, sites                        what is known of each call site
 *     objects                                allocate, free and resize, of any size
 *     ownership                              serve, or step aside
 *     lines, heap, pool                      the lower level: small objects, per thread
 *     arena, mapping, range                  the upper level: spans and large objects
 *     symbols, settings, ledger, locks, kernel
 *
 * placement  Ordinary or cold.
 * range      The one stretch of address space that holds all arenas, divided into frames.
 * arena      A jemalloc arena with one kind of page: small, huge, or cold on memfd windows.
 * span       A frame that a pool has cut into blocks of one size.
 * pool       One thread's spans for one size and purpose. It allocates from its current span.
 * list       The free blocks of a current span. Its head is in the thread's TLS, or in the pool.
 * row        A list for each size up to ABI_ROW_MAX_SIZE.
 * heap       All pools of one thread. It outlives the thread, and a later one adopts it.
 * chunk      A block of 1 to 3 cache lines that a quiet long-lived site fills with its objects.
 * mark       An object whose release the online profiler is waiting for.
 */
#ifndef CALLSITE_TYPES_H
#define CALLSITE_TYPES_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "runtime/abi.h"
#include "runtime/kernel.h"
#include "runtime/locks.h"

#define EXPORT __attribute__((visibility("default")))

#define relaxed_load(place) atomic_load_explicit(place, memory_order_relaxed)
#define relaxed_store(place, value) atomic_store_explicit(place, value, memory_order_relaxed)
#define relaxed_add(place, value) atomic_fetch_add_explicit(place, value, memory_order_relaxed)

enum placement { ORDINARY, COLD, PLACEMENT_COUNT };

#define FRAME_SHIFT 15
#define FRAME_SIZE ((size_t)1 << FRAME_SHIFT)
_Static_assert(FRAME_SIZE >= ABI_RELEASE_WINDOW, "an inline release must stay in one span");

/* Size classes: the row's, a granule apart, then wide ones, which are whole cache lines. */
#define ROW_LENGTH (ABI_ROW_MAX_SIZE / ABI_GRANULE + 1)
#define WIDE_CLASS_COUNT 27
#define CLASS_COUNT (ROW_LENGTH + WIDE_CLASS_COUNT)
#define LARGEST_SMALL_SIZE 8192

#define CHUNK_MAX_LINES 3

/* A span of chunks or of marks starts with a 32-bit tag for each block. */
enum block_kind { BLOCK_OBJECT, BLOCK_CHUNK, BLOCK_MARK };

enum span_state {
    SPAN_CURRENT, /* Its free blocks are on the pool's list, and are not counted. */
    SPAN_FULL,    /* Too few blocks are free to be worth a visit. It is in no queue. */
    SPAN_PARTIAL, /* In the pool's queue. */
};

/* One for each frame of the range. The owner's thread alone writes it, but for the atomic parts. */
struct span {
    /* The heap, so that one comparison admits a free to the fast path. One is added for tagged
     * blocks, which keeps them off it. 0 if the frame is no span. */
    uintptr_t owner;
    void **list; /* Where the owner's free pushes: the list's head if current, else `free`. */
    /* The owner's frees until the state needs attention. A partial span is then empty. */
    int32_t countdown;
    uint16_t block_size;
    uint16_t carved; /* Blocks ever put on a list. The rest are untouched. */
    void *free;
    struct pool *pool;
    uint32_t next, previous; /* Frame numbers, in the pool's circular queue. */
    /* Blocks that other threads freed. While it is not empty, the span is in its heap's inbox. */
    _Atomic uint64_t returned;
    uint32_t next_in_inbox;
    uint8_t state;
    uint8_t kind;
    /* If the frame is no span: a bit for each place where a live large object starts. */
    _Atomic uint16_t large_starts;
};
_Static_assert(sizeof(struct span) == LINE_SIZE, "free reads one line");

struct pool {
    void *own_head; /* The list's head, for a pool that has none in TLS. */
    struct span *current;
    struct span *partial;
    struct pool *next; /* In the heap's chain of pools that have been used. */
    uint32_t span_count;
    uint32_t turnover; /* Blocks put on the list since a site was last credited with them. */
    uint16_t block_size;
    uint8_t kind;
    uint8_t placement;
    bool busy; /* A profile says that it will fill its spans. */
    bool chained;
};

/* Blocks of one foreign span, gathered to be returned with one atomic operation. */
struct parcel {
    struct span *span;
    void *first, *last;
    uint32_t count;
};

/* A long-lived site's state in one heap: an open chunk while it is quiet, then pools. */
struct site_state {
    uint64_t address : 48; /* The next byte of the open chunk, or the site's row of pools. */
    uint64_t room : 8;     /* Bytes left in the open chunk. */
    uint64_t chunks_taken : 7;
    uint64_t has_pools : 1;
};

#define SITE_LIMIT (1U << 18)
#define SITES_PER_PAGE 512
#define OUTBOX_SIZE 16

enum heap_status { HEAP_OWNED, HEAP_ORPHANED, HEAP_VISITED };

struct heap {
    /* Other threads write this line. An orphan belongs to whoever changes its status. */
    _Atomic uint32_t inbox;
    _Atomic int status;
    struct heap *next_orphan;

    _Alignas(LINE_SIZE) struct pool *used_pools;
    size_t span_count;
    uint32_t spare[PLACEMENT_COUNT]; /* Stacks of empty spans. */
    uint32_t spare_count[PLACEMENT_COUNT];
    uint32_t parcels_waiting; /* A bit for each entry of the outbox that is in use. */
    struct parcel outbox[OUTBOX_SIZE];
    struct pool shared[PLACEMENT_COUNT][CLASS_COUNT];
    struct pool marks[ROW_LENGTH];
    struct pool chunks[CHUNK_MAX_LINES];
    uint32_t site_page_count;
    struct site_state *site_pages[SITE_LIMIT / SITES_PER_PAGE];
};

/* The rows and lists in TLS. With jemalloc's 2,632 bytes they make about 6 KiB, which comes out of
 * every thread's stack. */
#define SITE_ROW_COUNT 6
#define SITE_LIST_COUNT 128

enum {
    ROW_ORDINARY = ORDINARY * ROW_LENGTH,
    ROW_COLD = COLD * ROW_LENGTH,
    ROW_EMPTY = PLACEMENT_COUNT * ROW_LENGTH, /* Sends a wrapper's allocation to the slow path. */
    FIRST_SITE_ROW = ROW_EMPTY + ROW_LENGTH,
    FIRST_SITE_LIST = FIRST_SITE_ROW + SITE_ROW_COUNT * ROW_LENGTH,
    HEAD_COUNT = FIRST_SITE_LIST + SITE_LIST_COUNT,
};

/* The context word that selects a row. */
#define WORD_OF(row) ((row) * sizeof(void *))

/* All heads are null while the thread has no heap. */
struct thread_lists {
    unsigned long context_word;
    void *heads[HEAD_COUNT];
};
_Static_assert(offsetof(struct thread_lists, heads) == -ABI_CONTEXT_WORD, "inline code reads it");

#endif
