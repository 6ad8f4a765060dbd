/* The data of the heaps, and its invariants, which check.c tests. docs/architecture.md defines the
 * words. */
#ifndef CALLSITE_TYPES_H
#define CALLSITE_TYPES_H

#include "runtime/abi.h"
#include "runtime/pages/range.h"

/* Size classes: the row's, a granule apart, then wide ones, which are whole cache lines. */
#define ROW_LENGTH (ABI_ROW_MAX_SIZE / ABI_GRANULE + 1)
#define WIDE_CLASS_COUNT 27
#define CLASS_COUNT (ROW_LENGTH + WIDE_CLASS_COUNT)
#define LARGEST_SMALL_SIZE 8192
_Static_assert(LARGEST_SMALL_SIZE == SPAN_SIZE / QUARTERS, "a large object fills a quarter");

#define CHUNK_MAX_LINES 3

/* Above this size glibc sees a double free whatever the program has written to the object. */
#define LARGEST_UNFLAGGED_SIZE 1024

/* A span of chunks or of marks starts with a 32-bit tag for each block. Objects above that size
 * have a flag each, outside the span. */
enum block_kind { BLOCK_OBJECT, BLOCK_FLAGGED, BLOCK_CHUNK, BLOCK_MARK };
#define KIND_BITS ((uintptr_t)3)

/* In all but the first, at least one block is in use. */
enum span_state {
    SPAN_CURRENT, /* The one that its pool's list serves. Its free blocks are not counted. */
    SPAN_FULL,    /* All carved, with too few blocks free to be worth a visit. In no queue. */
    SPAN_PARTIAL, /* In the pool's queue. */
    SPAN_SPARSE,  /* Half free or more. On its heap's shelf, for any pool of its size. */
    SPAN_HOLLOW,  /* The same, once its free pages have been returned. */
};

/* A span has a bit for each slice that has been returned to the system. The free blocks that start
 * in such a slice are on no list. */
#define SLICE_SIZE (4 * KIB)
#define SLICE_COUNT (SPAN_SIZE / SLICE_SIZE)
#define MISSING_SHIFT (64 - SLICE_COUNT)

/* A list of free blocks is the offset of its first in their span, or this. No small change turns it
 * into a block's offset. */
#define LIST_END ((uint64_t)7)

/* A span is one of three things, and only its heap's holder writes it, but for `large`:
 *
 * - Held by a pool: `owner` is that pool's heap, and size, kind and placement are the pool's.
 * - Spare: empty, and on the stack of `spare_of`. `owner` is 0.
 * - The arena's, free or part of large objects: all but `large` that is ever read is 0.
 *
 * Each carved block of a held span is in use, or is once in one of `free`, `*list`, a missing
 * slice, the span's returns, an outbox and a parked list. For `countdown`, the last three are in
 * use. */
struct span {
    /* With the kind of block and the missing slices added, so that one comparison admits a free to
     * the fast path. Whoever holds both heaps may move a span from one to the other. */
    _Atomic uintptr_t owner;
    union {
        uint64_t *list; /* Where the owner's free pushes: the pool's head if current, or `free`. */
        struct heap *spare_of;
    };
    uint64_t free;
    union {
        struct {
            uint64_t key, scale; /* As in abi.h. Each use of the span has a new key. */
        };
        /* The live large object, if any, that starts in each quarter. */
        _Atomic uint32_t large[QUARTERS];
    };
    struct pool *pool;
    uint64_t next : 25, previous : 25; /* Numbers, in a circular queue or the stack of spares. */
    uint64_t floor : 12;               /* The blocks in use when `countdown` will run out. */
    uint64_t period : 2;               /* In which it became sparse. */
    _Atomic uint16_t bound;            /* As in abi.h. */
    int16_t countdown;                 /* The owner's frees until it needs attention; above 0. */
    uint16_t block_size;
    uint16_t carved : 12; /* Blocks ever put on a list. The rest are untouched. */
    uint16_t state : 3;
    uint16_t was_hollowed : 1; /* Since it was last current; see `in_use_when_hollowed`. */
};
_Static_assert(sizeof(struct span) == SPAN_ENTRY_SIZE, "free reads one line of the range's table");
_Static_assert(LARGEST_RANGE / SPAN_SIZE <= 1 << 25, "a span's number fits");

/* `count` linked blocks of one span, by their offsets. The link in the last is not valid. */
union batch {
    uint64_t word;
    struct {
        uint16_t first, last;
        uint32_t count;
    };
};

/* The blocks of a span that other threads freed. While `batch` is not 0, the span is in the inbox
 * of its heap or of an earlier one, or some thread is about to put it there. */
struct returns {
    _Atomic uint64_t batch;
    uint32_t next_in_inbox;
    uint16_t in_use_when_hollowed; /* The holder's; the span's own entry has no room. */
    _Atomic bool
        in_use[SPAN_SIZE / LARGEST_UNFLAGGED_SIZE]; /* The flags, by a block's first KiB. */
};
_Static_assert(sizeof(struct returns) == RETURNS_ENTRY_SIZE, "the range keeps their table");

/* A pool belongs to one heap for good. It is all zero until its first use, and so is `list` while
 * there is no current span; otherwise that repeats the span's key, scale and bound. A list that has
 * memory and no bound is parked; see park.c. */
struct pool {
    struct free_list list;
    struct pool *next;   /* In the heap's chain of pools that have been used. */
    uint32_t partial;    /* The number of the first in the queue of all its partial spans. */
    uint32_t span_count; /* Those that it holds, on the shelf too. */
    union {
        uint32_t turnover; /* Blocks put on the list since a site was last credited with them. */
        struct {
            uint16_t first, second; /* The list's first two offsets. */
        } parked;
    };
    uint16_t block_size;
    uint8_t home; /* The place in the table of the shared pool for its size, kind and placement. */
    uint8_t placement : 2;
    uint8_t kind : 2;
    bool busy : 1; /* A profile says that it will fill its spans. */
};
_Static_assert(sizeof(struct pool) == ABI_LIST_SIZE, "inline code steps through a row of them");

/* A long-lived site's state in one heap: an open chunk while it is quiet, then pools. */
struct site_state {
    uint64_t address : 48; /* The open chunk's next byte, or any pools outside the table. */
    uint64_t room : 4;     /* Granules left in the open chunk. */
    uint64_t lines_taken : 11;
    uint64_t has_pools : 1;
};

#define SITE_LIMIT (1U << 18)
#define SITES_PER_PAGE 512
#define SITES_IN_HEAP 128
#define OUTBOX_SIZE 32
#define KEPT_LARGE_COUNT 8

/* Every heap has a table of pools, in which an index means the same. Those of ROW_EMPTY are never
 * used, so they send an allocation to the slow path. The rest of the table is given to sites. */
enum {
    ROW_ORDINARY = ORDINARY * CLASS_COUNT,
    ROW_COLD = COLD * CLASS_COUNT,
    ROW_COLOURED = COLOURED * CLASS_COUNT,
    ROW_MARKS = PLACEMENT_COUNT * CLASS_COUNT,
    ROW_CHUNKS = ROW_MARKS + ROW_LENGTH,
    HOME_COUNT = ROW_CHUNKS + CHUNK_MAX_LINES,
    ROW_EMPTY = HOME_COUNT,
    FIRST_SITE_POOL = ROW_EMPTY + ROW_LENGTH,
    TABLE_LENGTH = 2048,
};

/* The context word that selects a row. */
#define WORD_OF(row) ((row) * sizeof(struct pool))

enum heap_status {
    HEAP_OWNED,
    HEAP_PARKED, /* Still its thread's, which must resume it before any use. */
    HEAP_ORPHANED,
    HEAP_VISITED, /* Whoever set this holds the heap, or is finding out whether it may. */
};

/* Whether the owner is using the heap, or has done so since a sweep last looked. */
enum gate { GATE_QUIET, GATE_INSIDE, GATE_USED };

/* The sparse and the hollow spans of one home, each in the order of their arrival. */
struct shelf {
    uint32_t sparse, hollow;
};

/* One thread at a time holds a heap: its own while that is inside the gate, or a visitor. */
struct heap {
    /* Other threads write this line. */
    _Atomic uint32_t inbox;
    _Atomic bool has_no_thread;
    bool is_common;
    struct heap *next_orphan;
    struct heap *next_heap;
    /* Under LOCK_UPKEEP. */
    uint32_t quiet_rounds;
    uint32_t patience;     /* The quiet rounds that must go by before a round sweeps it. */
    bool used_this_period; /* As far as rounds have seen. */

    _Alignas(LINE_SIZE) _Atomic uint8_t gate;
    _Atomic uint8_t status;
    _Atomic bool is_untidy;     /* It may hold something that a sweep would give up. */
    _Atomic bool has_to_share;  /* It may hold a span that is worth sharing. */
    _Atomic bool has_to_hollow; /* It has sparse spans whose pages are worth returning. */
    _Atomic bool is_trimmed;    /* Its last sweep was a trim. */
    _Atomic bool is_lost;  /* It was in use at a fork, by a thread that the child does not have. */
    _Atomic uint8_t forks; /* Under way, during which no visit may begin. */
    bool is_first;
    uint16_t inherited;  /* Spans that its present thread has taken from exited ones. */
    uint16_t slow_calls; /* Since it read the clock. */
    /* Bytes that have moved, and those of them sent to other heaps, since upkeep was told. */
    uint32_t stirred, sent;
    struct pool *_Atomic used_pools;
    uint32_t shelved_count;
    size_t span_count;               /* The sum of its pools'. */
    uint64_t randomness;             /* For its spans' keys. */
    uint32_t spare[PLACEMENT_COUNT]; /* Stacks of `spare_count` spans, ended by 0. */
    uint32_t spare_count[PLACEMENT_COUNT];
    uint32_t site_page_count;
    uint32_t batches_waiting; /* A bit for each entry of the outbox that is in use. */
    /* Blocks of other heaps, gathered to be returned with one atomic operation for each span. */
    struct outgoing {
        struct span *span;
        union batch batch;
    } outbox[OUTBOX_SIZE];
    struct {
        const struct free_block *_Atomic block;
        uint64_t key;
    } last_tagged; /* The latest mark or object in a chunk to be freed, if it is not yet checked. */
    struct extent kept_large[KEPT_LARGE_COUNT]; /* Freed, oldest first; then empty ones. */
    uint32_t most_kept;                         /* In bytes, since they were given up. */
    bool takes_large;                           /* It has asked for one since then. */
    uint8_t borrowed_lines[HOME_COUNT];         /* From the common heap. */
    bool may_borrow;
    struct shelf shelves[HOME_COUNT];
    struct site_state first_sites[SITES_IN_HEAP];

    _Alignas(LINE_SIZE) struct pool table[TABLE_LENGTH];
    struct site_state *site_pages[SITE_LIMIT / SITES_PER_PAGE]; /* For the other sites. */
};
_Static_assert(offsetof(struct heap, table) <= SLICE_SIZE, "a quiet thread writes one page");

#endif
