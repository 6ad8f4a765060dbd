/* The calling contexts of one shard, as a tree that grows from the outermost frame inwards.
 *
 * A path keeps only the outermost and the innermost appearance of each call. So recursion of any
 * depth folds into a few paths, which still show where each cycle is entered and left and every
 * call on it. Calls, nodes and tallies are numbered from 1; node 0 is the empty stack.
 */
#ifndef CALLSITE_RECORDER_CONTEXTS_H
#define CALLSITE_RECORDER_CONTEXTS_H

#include "runtime/raw_format.h"
#include "runtime/recorder/base/storage.h"

struct context_node {
    uint32_t parent;
    uint32_t call;
    uint32_t tally; /* 0 until something is allocated here. */
};

/* Bytes times the clock's turns. The recorder uses no floating point, whose flags are the
 * program's. */
__extension__ typedef unsigned __int128 byte_time;

struct use {
    byte_time live;
    byte_time idle;
    uint64_t accesses;
    struct reuse_counts reuse;
};

/* What is known of the objects that one context allocated. */
struct tally {
    uint64_t count;
    uint64_t bytes;
    uint64_t min_size;
    uint64_t max_size;
    uint64_t last_birth;
    struct use settled; /* By objects that are gone, and the accesses of finished epochs. */
    struct use pending; /* By live objects. Zero except while a snapshot is taken. */
    uint64_t grown;
    uint32_t node;
};

static inline void tally_add_object(struct tally *tally, uint64_t size)
{
    tally->min_size = size < tally->min_size ? size : tally->min_size;
    tally->max_size = size > tally->max_size ? size : tally->max_size;
    tally->bytes += size;
    tally->count++;
}

struct contexts {
    VECTOR(struct context_node) nodes;
    VECTOR(struct tally) tallies;
    struct table steps; /* From a node and a call to the node that they lead to. */
};

/* These do the work of the two below when it has not been done before. */
uint32_t contexts_add_step(struct contexts *contexts, uint32_t node, uint32_t call);
uint32_t contexts_add_tally(struct contexts *contexts, uint32_t node);

static inline uint64_t contexts_step_key(uint32_t node, uint32_t call)
{
    return (uint64_t)node << 24 ^ call;
}
#define CONTEXTS_MAX_CALLS (1U << 24)

/* The node for the stack of `node` with `call` inside it. When the tree is full, the outer frames
 * are dropped; without any memory the result is 0. */
static inline uint32_t contexts_step(struct contexts *contexts, uint32_t node, uint32_t call)
{
    const uint32_t known = table_find(&contexts->steps, contexts_step_key(node, call));
    return known ? known : contexts_add_step(contexts, node, call);
}

/* Returns 0 for node 0, or without memory. */
static inline uint32_t contexts_tally(struct contexts *contexts, uint32_t node)
{
    if (!node)
        return 0;
    const uint32_t known = contexts->nodes.items[node].tally;
    return known ? known : contexts_add_tally(contexts, node);
}

/* Zeroes every tally's counts. */
void contexts_reset(struct contexts *contexts);

#endif
