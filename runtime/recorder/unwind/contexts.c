#include "runtime/recorder/unwind/contexts.h"

/* Bounds the memory that a program with ever new stacks can take, at about 200 MiB. */
enum { MAX_STEPS = 1 << 22 };

/* A cycle of more calls than this is kept as it stands. */
enum { MAX_CYCLE = 256 };

/* The child of `node` for a call that needs no folding. */
static uint32_t child(struct contexts *contexts, uint32_t node, uint32_t call)
{
    const uint64_t key = contexts_step_key(node, call);
    const uint32_t known = table_find(&contexts->steps, key);
    if (known)
        return known;
    const uint32_t added = contexts->nodes.count ? contexts->nodes.count : 1;
    if (!VECTOR_RESERVE(&contexts->nodes, added + 1) || !table_add(&contexts->steps, key, added))
        return 0;
    contexts->nodes.items[added] = (struct context_node){.parent = node, .call = call};
    contexts->nodes.count = added + 1;
    return added;
}

static bool is_on_path(const struct contexts *contexts, uint32_t node, uint32_t call)
{
    while (node && contexts->nodes.items[node].call != call)
        node = contexts->nodes.items[node].parent;
    return node;
}

uint32_t contexts_add_step(struct contexts *contexts, uint32_t node, uint32_t call)
{
    if (contexts->steps.count >= MAX_STEPS)
        return child(contexts, 0, call);

    uint32_t cycle[MAX_CYCLE];
    size_t length = 0;
    uint32_t at = node;
    while (at && length < MAX_CYCLE && contexts->nodes.items[at].call != call) {
        cycle[length++] = contexts->nodes.items[at].call;
        at = contexts->nodes.items[at].parent;
    }
    if (!at || length == MAX_CYCLE || !is_on_path(contexts, contexts->nodes.items[at].parent, call))
        return child(contexts, node, call);

    at = contexts->nodes.items[at].parent;
    while (length)
        at = child(contexts, at, cycle[--length]);
    at = child(contexts, at, call);
    if (at)
        table_add(&contexts->steps, contexts_step_key(node, call), at);
    return at;
}

uint32_t contexts_add_tally(struct contexts *contexts, uint32_t node)
{
    const uint32_t added = contexts->tallies.count ? contexts->tallies.count : 1;
    if (!VECTOR_RESERVE(&contexts->tallies, added + 1))
        return 0;
    contexts->tallies.items[added] = (struct tally){.min_size = UINT64_MAX, .node = node};
    contexts->tallies.count = added + 1;
    contexts->nodes.items[node].tally = added;
    return added;
}

void contexts_reset(struct contexts *contexts)
{
    for (size_t i = 1; i < contexts->tallies.count; i++) {
        struct tally *tally = &contexts->tallies.items[i];
        *tally = (struct tally){.min_size = UINT64_MAX, .node = tally->node};
    }
}
