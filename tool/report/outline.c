#include "tool/report/outline.h"

#include <math.h>
#include <stdlib.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"

enum { MOST_CONTEXTS = 5000, MOST_NODES = 30000, HINT_COUNT = 2 };

struct builder {
    struct outline outline;
    struct hash_table children;
};

/* Returns 0 if there is no such node and `grow` is false. */
static uint32_t find_node(struct builder *builder, struct node wanted, bool grow)
{
    struct outline *outline = &builder->outline;
    struct hash_probe probe = hash_probe(&builder->children, hash_bytes(&wanted, sizeof wanted, 0));
    while (hash_next(&probe)) {
        const struct node *node = &outline->nodes[probe.index];
        if (node->parent == wanted.parent && node->frame == wanted.frame)
            return probe.index;
    }
    if (!grow)
        return 0;
    hash_insert(&probe, outline->node_count);
    return APPEND(outline->nodes, outline->node_count, wanted);
}

/* The deepest node on a context's stack. */
static uint32_t descend(struct builder *builder, const struct context *context, bool grow)
{
    uint32_t node = 0;
    for (uint32_t i = context->depth; i-- > 0;) {
        uint32_t child = find_node(builder, (struct node){node, context->frames[i]}, grow);
        if (child == 0)
            break;
        node = child;
    }
    return node;
}

/* A context that stands out by any metric is worth keeping. */
static struct rank *rank_contexts(const struct view *view)
{
    const struct profile *profile = view->profile;
    struct rank *ranks = allocate(profile->context_count, sizeof *ranks);
    for (size_t i = 0; i < profile->context_count; i++) {
        ranks[i].index = i;
        for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
            ranks[i].weight =
                fmax(ranks[i].weight, ratio(metric_value(&profile->contexts[i].counts, metric),
                                            metric_value(&view->total, metric)));
    }
    sort_ranks(ranks, profile->context_count);
    return ranks;
}

static void fold(struct builder *builder, const struct profile *profile, const bool *kept)
{
    size_t count = builder->outline.node_count * HINT_COUNT;
    AUTO_FREE struct leaf *folds = allocate(count, sizeof *folds);
    for (size_t i = 0; i < profile->context_count; i++) {
        if (kept[i])
            continue;
        const struct context *context = &profile->contexts[i];
        uint32_t node = descend(builder, context, false);
        struct leaf *leaf = &folds[node * HINT_COUNT + context->hint];
        leaf->node = node;
        leaf->hint = context->hint;
        leaf->folded++;
        counts_add(&leaf->counts, &context->counts);
    }
    for (size_t i = 0; i < count; i++)
        if (folds[i].folded > 0)
            APPEND(builder->outline.leaves, builder->outline.leaf_count, folds[i]);
}

struct outline outline_create(const struct view *view)
{
    const struct profile *profile = view->profile;
    struct builder builder = {0};
    APPEND(builder.outline.nodes, builder.outline.node_count, (struct node){0});

    AUTO_FREE struct rank *ranks = rank_contexts(view);
    AUTO_FREE bool *kept = allocate(profile->context_count, sizeof *kept);
    for (size_t i = 0;
         i < profile->context_count && i < MOST_CONTEXTS && builder.outline.node_count < MOST_NODES;
         i++) {
        const struct context *context = &profile->contexts[ranks[i].index];
        uint32_t node = descend(&builder, context, true);
        APPEND(builder.outline.leaves, builder.outline.leaf_count,
               (struct leaf){node, context->hint, context->counts, context, 0});
        kept[ranks[i].index] = true;
    }
    fold(&builder, profile, kept);
    hash_clear(&builder.children);
    return builder.outline;
}

void outline_release(struct outline *outline)
{
    free(outline->nodes);
    free(outline->leaves);
}
