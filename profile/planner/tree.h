/* The context tree, laid out for the planner. One call appears on many branches and is chosen on
 * all or none, so the tree is kept as a path for each leaf and a list of crossings for each call.
 */
#ifndef CALLSITE_PROFILE_PLANNER_TREE_H
#define CALLSITE_PROFILE_PLANNER_TREE_H

#include "profile/planner/path.h"
#include "profile/planner/queue.h"

/* Notcold traffic, which is harmed if it becomes cold. */
struct load {
    uint64_t count;
    uint64_t bytes;
    uint64_t accesses;
};

/* One context. Its figures are capped so that no sum of them overflows. */
struct leaf {
    struct path path;
    bool cold;
    bool growing;    /* A buffer that grows by appending. */
    bool given_up;   /* Cold, but it may come out notcold. */
    bool sacrificed; /* Notcold, but so slight that it may come out cold. */
    uint64_t weight; /* If cold, the bytes that it keeps alive; else 0. */
    struct load load;
};

/* A leaf's path runs through the call, in the group that ends before position `end`. */
struct crossing {
    uint32_t leaf;
    uint32_t end;
};

struct node {
    struct crossing *crossings;
    size_t crossing_count;
    uint64_t cold_count;    /* Cold allocations beneath the call. */
    uint64_t notcold_count; /* The others, whose time choosing it would waste. */
    uint64_t height;        /* Of calls that are otherwise equal, the lowest is best. */
    uint64_t fingerprint;
    uint64_t gain; /* Once it is chosen as cold, the weight that this won. */
};

/* Leaves are numbered as the profile's contexts; nodes, roles and decisions as its frames.
 * - A path holds no call twice and none of ROLE_NONE; only its first step can be a site.
 * - A node has one crossing for each leaf whose path holds it, in the order of the leaves.
 * - Once the shields are chosen, no leaf needs one: what is notcold and not sacrificed stays so. */
struct tree {
    struct leaf *leaves;
    struct node *nodes;
    uint8_t *roles;
    struct decision *decisions;
    size_t leaf_count;
    size_t node_count;

    uint64_t runs;
    uint64_t live; /* These three cover the whole profile. */
    uint64_t notcold_count;
    struct load total;
    struct load sacrificed;

    struct step *steps;
    struct crossing *crossings;
};

/* tree_release leaves `decisions` to the caller. */
struct tree tree_build(const struct profile *profile);
void tree_release(struct tree *tree);

/* The calls, other than sites, that are chosen in this way; the busiest comes out first. */
struct queue tree_context_calls(const struct tree *tree, enum choice choice);

/* Whether, as the decisions stand, the leaf must stay notcold and could come out cold. */
static inline bool needs_shield(const struct tree *tree, const struct leaf *leaf)
{
    return !leaf->cold && !leaf->sacrificed &&
           path_decider(leaf->path, tree->decisions).fate != FATE_NOTCOLD;
}

static inline struct queued tree_entry(const struct tree *tree, uint32_t frame, double priority)
{
    const struct node *node = &tree->nodes[frame];
    return (struct queued){priority, node->height, node->fingerprint, frame};
}

static inline void load_add(struct load *sum, const struct load *term)
{
    sum->count += term->count;
    sum->bytes += term->bytes;
    sum->accesses += term->accesses;
}

static inline void load_subtract(struct load *sum, const struct load *term)
{
    sum->count -= term->count;
    sum->bytes -= term->bytes;
    sum->accesses -= term->accesses;
}

#endif
