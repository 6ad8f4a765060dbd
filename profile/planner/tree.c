#include "profile/planner/tree.h"

#include <stdlib.h>

#include "profile/base/hash_table.h"
#include "profile/base/invariant.h"
#include "profile/base/memory.h"

/* What a hint written by hand stands for, so that it is never found negligible. */
#define PINNED_BYTES (1ULL << 20)

static uint64_t clamp(uint64_t value, uint64_t least, uint64_t most)
{
    if (value < least)
        value = least;
    return value < most ? value : most;
}

/* By realloc, or as a vector does, by allocating anew at twice the size. */
static bool is_growing(const struct context_counts *counts)
{
    enum { LARGE = 4096, DOUBLINGS = 4 };
    return counts->grown > 0 ||
           (counts->max_size >= LARGE && counts->max_size >> DOUBLINGS >= counts->min_size);
}

static struct leaf weigh(const struct context *context, uint64_t runs, uint64_t cap)
{
    const struct context_counts *counts = &context->counts;
    const bool by_hand = context->pinned || counts->count == 0;
    const uint64_t least = by_hand ? PINNED_BYTES * clamp(runs, 1, PINNED_BYTES) : 1;
    struct leaf leaf = {
        .cold = context->hint == HINT_COLD,
        .growing = is_growing(counts),
        .load = {clamp(counts->count, 1, cap), clamp(counts->bytes, least, cap),
                 clamp(counts->accesses, 0, cap)},
    };
    if (leaf.cold)
        leaf.weight = clamp(counts->live, least, cap);
    else if (by_hand)
        leaf.load.accesses = cap; /* More than may ever be sacrificed. */
    return leaf;
}

static void add_leaves(struct tree *tree, const struct profile *profile)
{
    const uint64_t cap = UINT64_MAX / (tree->leaf_count + 1);
    for (size_t i = 0; i < tree->leaf_count; i++) {
        const struct context_counts *counts = &profile->contexts[i].counts;
        struct leaf *leaf = &tree->leaves[i];
        *leaf = weigh(&profile->contexts[i], tree->runs, cap);
        tree->live += clamp(counts->live, 0, cap);
        tree->notcold_count += leaf->cold ? 0 : leaf->load.count;
        const struct load counted = {leaf->load.count, clamp(counts->bytes, 0, cap),
                                     clamp(counts->accesses, 0, cap)};
        load_add(&tree->total, &counted);
    }
}

/* A frame that names no callee is taken for a site only if no context has it further out. */
static void assign_roles(struct tree *tree, const struct profile *profile)
{
    bool doubtful = false;
    for (uint32_t frame = 0; frame < tree->node_count; frame++) {
        tree->roles[frame] = frame_role(profile, frame, 0);
        doubtful = doubtful ||
                   (tree->roles[frame] == ROLE_SITE && frame_role(profile, frame, 1) != ROLE_SITE);
    }
    for (size_t i = 0; doubtful && i < tree->leaf_count; i++)
        for (uint32_t j = 1; j < profile->contexts[i].depth; j++) {
            const uint32_t frame = profile->contexts[i].frames[j];
            if (tree->roles[frame] == ROLE_SITE)
                tree->roles[frame] = frame_role(profile, frame, j);
        }
}

/* Keeps only the innermost step of each call, which is the one that can decide. */
static void drop_repeats(struct path *path, struct step *steps, uint32_t *last_leaf, uint32_t leaf)
{
    uint32_t length = 0;
    bool tied = true;
    for (uint32_t i = 0; i < path->length; i++) {
        const uint32_t frame = steps[i].frame;
        tied = tied && steps[i].tied;
        if (last_leaf[frame] == leaf + 1)
            continue;
        last_leaf[frame] = leaf + 1;
        steps[length++] = (struct step){frame, tied};
        tied = true;
    }
    path->length = length;
}

/* Returns the number of steps. */
static size_t trace_paths(struct tree *tree, const struct profile *profile)
{
    size_t room = 0;
    for (size_t i = 0; i < tree->leaf_count; i++)
        room += profile->contexts[i].depth;
    tree->steps = allocate(room, sizeof *tree->steps);

    AUTO_FREE uint32_t *last_leaf = allocate(tree->node_count, sizeof *last_leaf);
    struct step *steps = tree->steps;
    for (uint32_t i = 0; i < tree->leaf_count; i++) {
        struct leaf *leaf = &tree->leaves[i];
        leaf->path = path_trace(profile, &profile->contexts[i], tree->roles, steps);
        drop_repeats(&leaf->path, steps, last_leaf, i);
        for (uint32_t j = 0; j < leaf->path.length; j++) {
            struct node *node = &tree->nodes[steps[j].frame];
            node->crossing_count++;
            /* An inner call catches fewer unseen contexts. But one that appends to a buffer runs
             * far more often than it allocates, so there an outer call is cheaper. */
            node->height += leaf->growing ? leaf->path.length - j : j;
            *(leaf->cold ? &node->cold_count : &node->notcold_count) += leaf->load.count;
        }
        steps += leaf->path.length;
    }
    return steps - tree->steps;
}

static void list_crossings(struct tree *tree, size_t count)
{
    struct crossing *next = tree->crossings = allocate(count, sizeof *next);
    for (size_t i = 0; i < tree->node_count; i++) {
        tree->nodes[i].crossings = next;
        next += tree->nodes[i].crossing_count;
        tree->nodes[i].crossing_count = 0;
    }
    for (uint32_t i = 0; i < tree->leaf_count; i++) {
        const struct path path = tree->leaves[i].path;
        for (uint32_t j = 0, end = 0; j < path.length; j++) {
            if (j == end)
                end = group_end(path, j);
            struct node *node = &tree->nodes[path.steps[j].frame];
            ASSERT(tree->roles[path.steps[j].frame] == ROLE_CALLER ||
                   (tree->roles[path.steps[j].frame] == ROLE_SITE && j == 0));
            ASSERT(!node->crossing_count || node->crossings[node->crossing_count - 1].leaf < i);
            node->crossings[node->crossing_count++] = (struct crossing){i, end};
        }
    }
}

static uint64_t fingerprint(const struct profile *profile, const struct frame *frame)
{
    const struct function *function = &profile->functions[frame->function];
    const struct call *call = &frame->call;
    const uint64_t line = hash_text(function->name, (uint32_t)call->line_offset);
    const uint64_t column = hash_text(function->unit, line + call->column);
    return hash_text(call->callee, column + ((uint64_t)call->ordinal << 32) + call->siblings);
}

struct tree tree_build(const struct profile *profile)
{
    struct tree tree = {
        .leaves = allocate(profile->context_count, sizeof *tree.leaves),
        .nodes = allocate(profile->frame_count, sizeof *tree.nodes),
        .roles = allocate(profile->frame_count, sizeof *tree.roles),
        .decisions = allocate(profile->frame_count, sizeof *tree.decisions),
        .leaf_count = profile->context_count,
        .node_count = profile->frame_count,
        .runs = profile->runs ? profile->runs : 1,
    };
    add_leaves(&tree, profile);
    assign_roles(&tree, profile);
    list_crossings(&tree, trace_paths(&tree, profile));
    for (size_t i = 0; i < tree.node_count; i++)
        tree.nodes[i].fingerprint = fingerprint(profile, &profile->frames[i]);
    return tree;
}

void tree_release(struct tree *tree)
{
    free(tree->leaves);
    free(tree->nodes);
    free(tree->roles);
    free(tree->steps);
    free(tree->crossings);
}

struct queue tree_context_calls(const struct tree *tree, enum choice choice)
{
    struct queue queue = {0};
    for (uint32_t frame = 0; frame < tree->node_count; frame++)
        if (tree->roles[frame] == ROLE_CALLER && tree->decisions[frame].choice == choice)
            queue_push(&queue, tree_entry(tree, frame, (double)tree->nodes[frame].notcold_count));
    return queue;
}
