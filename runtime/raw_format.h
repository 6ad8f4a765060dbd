/* The raw profile: what one process of a training run writes and `callsite merge` reads.
 *
 * It is text, one record a line, with fields separated by one space. Numbers are decimal unless
 * marked. In a path, every byte outside '!' to '~', and '%' itself, is written as %XX.
 *
 *     callsite-raw 3
 *     run ID SEQUENCE PROGRAM-PATH
 *     module INDEX BUILD-ID PATH [rebuilt]
 *     context COUNT BYTES MIN-SIZE MAX-SIZE LIVE IDLE ACCESSES GROWN MODULE:ADDRESS...
 *     reuse LINES REUSED STREAMED SCATTERED
 *     load SEEN MISSES STEPS UP DOWN MODULE:ADDRESS
 *     end CHECKSUM
 *
 * ID is 16 hexadecimal digits that name the process. Each snapshot holds all that the process
 * has recorded and replaces the one before, so of two files with one ID the higher SEQUENCE
 * counts. Modules are numbered from 0 and precede the contexts; BUILD-ID is hexadecimal, or `-`.
 * A module that holds training code is marked `rebuilt`: merging cannot do without its file.
 * A context's frames run from the caller of the allocator outwards. ADDRESS is a hexadecimal
 * return address as the module's ELF file numbers it. CHECKSUM is the XXH3 64-bit hash of all
 * bytes before its line, as 16 hexadecimal digits. A `reuse` line belongs to the
 * context before it. Version 2 has none, and version 1 has no `load` lines either.
 */
#ifndef CALLSITE_RAW_FORMAT_H
#define CALLSITE_RAW_FORMAT_H

#include <stdint.h>

#define RAW_MAGIC "callsite-raw"
#define RAW_VERSION 3
#define RAW_SUFFIX ".callsite-raw"

/* The most frames in a context, after the recorder has folded its cycles. */
#define RAW_MAX_FRAMES 1024

/* How the cache lines of large objects are read. */
struct reuse_counts {
    uint64_t lines; /* The times that a load entered one; an estimate. */
    /* What became of a sample of those before a cache's worth of other lines had passed: */
    uint64_t reused;    /* It was used again. */
    uint64_t streamed;  /* It was not, and the lines beside it were used at once. */
    uint64_t scattered; /* Neither. */
};

/* What is known of one context's objects. Time is a share of the run, so counts from runs of any
 * length add up. An object's mean lifetime is live / bytes of the run. */
struct context_counts {
    uint64_t count; /* Allocations. */
    uint64_t bytes; /* The sum of their sizes. */
    uint64_t min_size;
    uint64_t max_size;
    uint64_t live;     /* Bytes alive, averaged over the run. */
    uint64_t idle;     /* Of those, the bytes not in use. Building and destroying is not use. */
    uint64_t accesses; /* Loads and stores. */
    uint64_t grown;    /* Objects that realloc enlarged. */
    struct reuse_counts reuse;
};

/* What is known of one load, from the bursts in which loads are watched. */
struct load_counts {
    uint64_t seen;
    uint64_t misses; /* Of those, the ones that no private cache would have served. */
    uint64_t steps;  /* Of those, the ones close to an earlier miss of this load. */
    uint64_t up;     /* The bytes by which the steps moved to higher addresses, */
    uint64_t down;   /* and to lower ones. */
};

#endif
