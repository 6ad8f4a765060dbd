/* Finds the calls to choose as cold.
 *
 * A leaf is exposed to the calls on its path up to the innermost one that has settled it. A call
 * to which only cold leaves are exposed can be chosen as cold; one to which none is exposed could
 * be a shield. Either settles leaves, which may clear further calls. Exposure only ever shrinks,
 * so the whole search handles each step of each path once. It always takes the first of these
 * moves that is open:
 *
 *  1. Choose the best call that is clear.
 *  2. Suppose that every possible shield is there.
 *  3. Choose the best call that is clear but for a negligible notcold load.
 *  4. Give up the lightest cold leaf.
 */
#include "profile/planner/cold_calls.h"

#include <stdlib.h>

#include "profile/base/compare.h"
#include "profile/base/invariant.h"
#include "profile/base/memory.h"
#include "profile/planner/worth.h"

/* The leaves that are exposed to one call. */
struct exposure {
    uint32_t cold_leaves;
    uint32_t notcold_leaves;
    uint64_t gain; /* The weight of the cold ones that are not yet settled. */
    struct load harm;
    bool nearly_clear; /* It waits in that queue. */
};

struct search {
    struct tree *tree;
    struct exposure *exposures;
    uint32_t *limits; /* For each leaf, how much of its path is exposed. */
    bool *settled;
    uint32_t *shields; /* Possible shields that have not been supposed yet. */
    size_t shield_count;
    struct queue clear;
    struct queue nearly_clear;
};

/* Sites go first, being free. Of other calls, prefer one that wins much, with little else beneath
 * it. A call that most of the program runs under would also catch contexts never seen. */
static double priority(const struct search *search, uint32_t frame)
{
    const struct tree *tree = search->tree;
    const struct node *node = &tree->nodes[frame];
    const double gain = (double)search->exposures[frame].gain;
    if (tree->roles[frame] == ROLE_SITE)
        return gain * 0x1p64;
    const double cold = (double)node->cold_count;
    const double notcold = (double)node->notcold_count;
    const double elsewhere = 1 - notcold / ((double)tree->notcold_count + 1);
    return gain * cold / (cold + notcold) * elsewhere * elsewhere;
}

static void offer(struct search *search, uint32_t frame)
{
    struct tree *tree = search->tree;
    struct exposure *exposure = &search->exposures[frame];
    if (exposure->gain == 0)
        return;
    if (exposure->notcold_leaves == 0) {
        queue_push(&search->clear, tree_entry(tree, frame, priority(search, frame)));
    } else if (!exposure->nearly_clear && may_sacrifice(tree, &exposure->harm, exposure->gain)) {
        exposure->nearly_clear = true;
        queue_push(&search->nearly_clear, tree_entry(tree, frame, priority(search, frame)));
    }
}

static void settle_cold(struct search *search, uint32_t index, uint32_t limit)
{
    const struct leaf *leaf = &search->tree->leaves[index];
    if (!search->settled[index])
        for (uint32_t i = 0; i < leaf->path.length; i++)
            search->exposures[leaf->path.steps[i].frame].gain -= leaf->weight;
    search->settled[index] = true;
    while (search->limits[index] > limit) {
        const uint32_t frame = leaf->path.steps[--search->limits[index]].frame;
        if (--search->exposures[frame].cold_leaves == 0)
            search->shields[search->shield_count++] = frame;
    }
}

static void settle_notcold(struct search *search, uint32_t index, uint32_t limit)
{
    const struct leaf *leaf = &search->tree->leaves[index];
    while (search->limits[index] > limit) {
        const uint32_t frame = leaf->path.steps[--search->limits[index]].frame;
        search->exposures[frame].notcold_leaves--;
        load_subtract(&search->exposures[frame].harm, &leaf->load);
        offer(search, frame);
    }
}

static void choose(struct search *search, uint32_t frame)
{
    struct tree *tree = search->tree;
    struct node *node = &tree->nodes[frame];
    tree->decisions[frame].choice = CHOICE_COLD;
    node->gain = search->exposures[frame].gain;
    for (size_t i = 0; i < node->crossing_count; i++) {
        const struct crossing crossing = node->crossings[i];
        if (search->limits[crossing.leaf] < crossing.end)
            continue;
        if (tree->leaves[crossing.leaf].cold) {
            settle_cold(search, crossing.leaf, crossing.end);
        } else {
            sacrifice(tree, &tree->leaves[crossing.leaf]);
            settle_notcold(search, crossing.leaf, 0);
        }
    }
}

/* Gains shrink while calls wait, so a priority is checked again when its call comes up. */
static bool choose_best(struct search *search, struct queue *queue)
{
    const struct tree *tree = search->tree;
    for (struct queued entry; queue_pop(queue, &entry);) {
        struct exposure *exposure = &search->exposures[entry.frame];
        const bool pays = tree->roles[entry.frame] == ROLE_SITE
                              ? exposure->gain > 0
                              : context_call_pays(tree, entry.frame, exposure->gain);
        if (!pays)
            continue;
        const double now = priority(search, entry.frame);
        if (exposure->notcold_leaves && !may_sacrifice(tree, &exposure->harm, exposure->gain)) {
            exposure->nearly_clear = false;
        } else if (now < entry.priority) {
            queue_push(queue, tree_entry(tree, entry.frame, now));
        } else {
            choose(search, entry.frame);
            return true;
        }
    }
    return false;
}

static void suppose_shield(struct search *search, uint32_t frame)
{
    const struct node *node = &search->tree->nodes[frame];
    for (size_t i = 0; i < node->crossing_count; i++) {
        const struct crossing crossing = node->crossings[i];
        /* No cold leaf is exposed here, so this holds only for notcold ones. */
        if (search->limits[crossing.leaf] > crossing.end)
            settle_notcold(search, crossing.leaf, crossing.end);
    }
}

static bool suppose_shields(struct search *search)
{
    const bool any = search->shield_count > 0;
    while (search->shield_count > 0)
        suppose_shield(search, search->shields[--search->shield_count]);
    return any;
}

static void expose_leaves(struct search *search)
{
    const struct tree *tree = search->tree;
    for (size_t i = 0; i < tree->leaf_count; i++) {
        const struct leaf *leaf = &tree->leaves[i];
        search->limits[i] = leaf->path.length;
        for (uint32_t j = 0; j < leaf->path.length; j++) {
            struct exposure *exposure = &search->exposures[leaf->path.steps[j].frame];
            if (leaf->cold) {
                exposure->cold_leaves++;
                exposure->gain += leaf->weight;
            } else {
                exposure->notcold_leaves++;
                load_add(&exposure->harm, &leaf->load);
            }
        }
    }
}

static void offer_first_moves(struct search *search)
{
    const struct tree *tree = search->tree;
    for (uint32_t frame = 0; frame < tree->node_count; frame++)
        offer(search, frame);
    for (uint32_t frame = 0; frame < tree->node_count; frame++) {
        if (search->exposures[frame].cold_leaves > 0)
            continue;
        if (tree->roles[frame] == ROLE_SITE) /* It costs nothing, so it need not wait. */
            suppose_shield(search, frame);
        else
            search->shields[search->shield_count++] = frame;
    }
}

struct ranked_leaf {
    uint64_t weight;
    uint64_t fingerprint;
    uint32_t index;
};

static int lighter_first(const void *left, const void *right)
{
    const struct ranked_leaf *a = left;
    const struct ranked_leaf *b = right;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    return COMPARE(a->fingerprint, b->fingerprint);
}

static size_t rank_unsettled(const struct search *search, struct ranked_leaf *ranked)
{
    const struct tree *tree = search->tree;
    size_t count = 0;
    for (uint32_t i = 0; i < tree->leaf_count; i++) {
        const struct leaf *leaf = &tree->leaves[i];
        if (!leaf->cold || search->settled[i])
            continue;
        uint64_t fingerprint = 0;
        for (uint32_t j = 0; j < leaf->path.length; j++) {
            const struct step step = leaf->path.steps[j];
            fingerprint = fingerprint * 0x9e3779b97f4a7c15ULL + step.tied +
                          tree->nodes[step.frame].fingerprint;
        }
        ranked[count++] = (struct ranked_leaf){leaf->weight, fingerprint, i};
    }
    qsort(ranked, count, sizeof *ranked, lighter_first);
    return count;
}

static void advance(struct search *search)
{
    while (choose_best(search, &search->clear) || suppose_shields(search) ||
           choose_best(search, &search->nearly_clear))
        continue;
}

static void give_up_by_weight(struct search *search)
{
    AUTO_FREE struct ranked_leaf *ranked = allocate(search->tree->leaf_count, sizeof *ranked);
    const size_t count = rank_unsettled(search, ranked);
    for (size_t i = 0; i < count; i++)
        if (!search->settled[ranked[i].index]) {
            settle_cold(search, ranked[i].index, 0);
            advance(search);
        }
}

void choose_cold_calls(struct tree *tree)
{
    struct search search = {
        .tree = tree,
        .exposures = allocate(tree->node_count, sizeof *search.exposures),
        .limits = allocate(tree->leaf_count, sizeof *search.limits),
        .settled = allocate(tree->leaf_count, sizeof *search.settled),
        .shields = allocate(tree->node_count, sizeof *search.shields),
    };
    expose_leaves(&search);
    offer_first_moves(&search);
    advance(&search);
    give_up_by_weight(&search);
    for (size_t i = 0; i < tree->node_count; i++)
        ASSERT(search.exposures[i].gain == 0);

    /* Given-up leaves may happen to lie beneath a cold call. They must not keep a shield out. */
    for (size_t i = 0; i < tree->leaf_count; i++)
        tree->leaves[i].given_up = tree->leaves[i].cold && search.limits[i] == 0;

    free(search.exposures);
    free(search.limits);
    free(search.settled);
    free(search.shields);
    free(search.clear.entries);
    free(search.nearly_clear.entries);
}
