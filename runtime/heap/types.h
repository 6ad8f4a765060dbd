/* The data of the heaps, and its invariants, which check.c tests. docs/architecture.md defines the
 * words. */
#ifndef CALLSITE_TYPES_H
#define CALLSITE_TYPES_H

#include "runtime/abi.h"
#include "runtime/pages/range.h"

_Static_assert(SPAN_SIZE >= ABI_RELEASE_WINDOW, "an inline release must stay in one span");

/* Size classes: the row's, a granule apart, then wide ones, which are whole cache lines. */
#define ROW_LENGTH (ABI_ROW_MAX_SIZE / ABI_GRANULE + 1)
#define WIDE_CLASS_COUNT 27
#define CLASS_COUNT (ROW_LENGTH + WIDE_CLASS_COUNT)
#define LARGEST_SMALL_SIZE 8192

#define CHUNK_MAX_LINES 3

/* A span of chunks or of marks starts with a 32-bit tag for each block. */
enum block_kind { BLOCK_OBJECT, BLOCK_CHUNK, BLOCK_MARK };

enum span_state {
    SPAN_CURRENT, /* The pool's `current`. Its free blocks are not counted. */
    SPAN_FULL,    /* All carved, with too few blocks free to be worth a visit. In no queue. */
    SPAN_PARTIAL, /* In the pool's queue, with at least one block in use. */
};

/* A span is one of three things, and only its heap's holder writes it, but for the atomic parts:
 *
 * - Held by a pool: `owner` is that pool's heap, and size, kind and placement are the pool's.
 * - Spare: empty, and on the heap's stack. `owner` is 0, and `pool` is the last that held it.
 * - The arena's, free or part of large objects: `owner`, `pool` and `block_size` are 0.
 *
 * Each carved block of a held span is in use, or is once in one of `free`, `*list`, `returned` and
 * another heap's outbox. For `countdown`, the last two are still in use. */
struct span {
    /* One is added for tagged blocks. A comparison then admits a free to the fast path. */
    uintptr_t owner;
    void **list; /* Where the owner's free pushes: the list's head if current, else `free`. */
    /* The owner's frees until the state needs attention; above 0. If partial, it is the blocks in
     * use; if full, span_reopening_frees less those in `free`. */
    int32_t countdown;
    uint16_t block_size;
    uint16_t carved; /* Blocks ever put on a list. The rest are untouched. */
    void *free;
    struct pool *pool;
    uint32_t next, previous; /* Numbers, in the pool's circular queue or the stack of spares. */
    /* Blocks that other threads freed. While it is not 0, the span is in its heap's inbox, or the
     * thread that changed it from 0 is about to put it there. */
    _Atomic uint64_t returned;
    uint32_t next_in_inbox;
    uint8_t state;
    uint8_t kind;
    /* If the span is the arena's: a bit for each place where a live large object starts. */
    _Atomic uint16_t large_starts;
};
_Static_assert(sizeof(struct span) == LINE_SIZE, "free reads one line of the range's table");

/* A list of blocks, by their offsets in the span. */
union returned {
    uint64_t word;
    struct {
        uint16_t first, last;
        uint32_t count;
    };
};

/* A pool belongs to one heap for good. A head that is not null is the `list` of a current span. */
struct pool {
    void *own_head; /* The list's head, for a pool that has none in TLS. */
    struct span *current;
    struct span *partial; /* The first in the queue, which has all its partial spans. */
    struct pool *next;    /* In the heap's chain of pools that have been used. */
    uint32_t span_count;  /* Those that it holds. */
    uint32_t turnover;    /* Blocks put on the list since a site was last credited with them. */
    uint16_t block_size;
    uint8_t kind;
    uint8_t placement;
    bool busy; /* A profile says that it will fill its spans. */
    bool chained;
#if CHECKED
    struct pool_walk {
        const struct heap *heap;
        uint32_t spans, partial_spans;
    } walk; /* What a walk has found; zero between walks. */
#endif
};

/* `count` blocks of one span of another heap, gathered to be returned with one atomic operation. */
struct batch {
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

/* One thread at a time holds a heap: its own, or for an orphan whoever changed its status. */
struct heap {
    /* Other threads write this line. */
    _Atomic uint32_t inbox;
    _Atomic int status;
    struct heap *next_orphan;

    _Alignas(LINE_SIZE) struct pool *used_pools;
    size_t span_count;               /* The sum of its pools'. */
    uint32_t spare[PLACEMENT_COUNT]; /* Stacks of `spare_count` spans, ended by 0. */
    uint32_t spare_count[PLACEMENT_COUNT];
    uint32_t batches_waiting; /* A bit for each entry of the outbox that is in use. */
    struct batch outbox[OUTBOX_SIZE];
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

/* All heads are null while the thread has no heap, and those of ROW_EMPTY always are. */
struct thread_lists {
    unsigned long context_word;
    void *heads[HEAD_COUNT];
};
_Static_assert(offsetof(struct thread_lists, heads) == -ABI_CONTEXT_WORD, "inline code reads it");

#endif
