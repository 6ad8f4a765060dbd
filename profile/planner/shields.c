/* Finds the calls to choose as notcold: the shields, which protect notcold leaves from the cold
 * calls above them. This is a greedy cover of the leaves in need, then a check of what it costs. */
#include "profile/planner/shields.h"

#include <stdlib.h>

#include "profile/base/memory.h"
#include "profile/planner/settle.h"
#include "profile/planner/worth.h"

struct cover {
    struct tree *tree;
    uint32_t *limits; /* For each leaf in need, how much of its path lies inside its cold call. */
    uint64_t *needs;  /* For each call, the allocations in need that it would shield. */
};

static void count_needs(struct cover *cover)
{
    const struct tree *tree = cover->tree;
    for (size_t i = 0; i < tree->leaf_count; i++) {
        const struct leaf *leaf = &tree->leaves[i];
        if (!needs_shield(tree, leaf))
            continue;
        uint32_t limit = path_decider(leaf->path, tree->decisions).end - 1;
        while (leaf->path.steps[limit].tied)
            limit--;
        cover->limits[i] = limit;
        for (uint32_t j = 0; j < limit; j++)
            cover->needs[leaf->path.steps[j].frame] += leaf->load.count;
    }
}

/* Prefer a shield that protects much and seldom runs for anything else. */
static double priority(const struct cover *cover, uint32_t frame)
{
    const struct node *node = &cover->tree->nodes[frame];
    const double need = (double)cover->needs[frame];
    return need * need / (double)(node->cold_count + node->notcold_count);
}

static void place_shield(struct cover *cover, uint32_t frame)
{
    const struct node *node = &cover->tree->nodes[frame];
    cover->tree->decisions[frame].choice = CHOICE_NOTCOLD;
    for (size_t i = 0; i < node->crossing_count; i++) {
        const struct leaf *leaf = &cover->tree->leaves[node->crossings[i].leaf];
        uint32_t *limit = &cover->limits[node->crossings[i].leaf];
        if (*limit >= node->crossings[i].end)
            while (*limit > 0)
                cover->needs[leaf->path.steps[--*limit].frame] -= leaf->load.count;
    }
}

static void cover_needs(struct tree *tree)
{
    struct cover cover = {tree, allocate(tree->leaf_count, sizeof *cover.limits),
                          allocate(tree->node_count, sizeof *cover.needs)};
    count_needs(&cover);

    struct queue queue = {0};
    for (uint32_t frame = 0; frame < tree->node_count; frame++)
        if (cover.needs[frame] > 0 && !tree->decisions[frame].carries_cold)
            queue_push(&queue, tree_entry(tree, frame, priority(&cover, frame)));
    for (struct queued entry; queue_pop(&queue, &entry);) {
        const double now = priority(&cover, entry.frame);
        if (now >= entry.priority)
            place_shield(&cover, entry.frame);
        else if (now > 0)
            queue_push(&queue, tree_entry(tree, entry.frame, now));
    }
    free(queue.entries);
    free(cover.limits);
    free(cover.needs);
}

/* What rests on one shield: the notcold load that would go cold without it, and the cold calls
 * that would have to go with it. */
struct stake {
    struct load harm;
    uint64_t gain;
    uint32_t *calls;
    size_t call_count;
    bool *listed;
};

static void add_to_stake(const struct tree *tree, const struct leaf *leaf, struct stake *stake)
{
    load_add(&stake->harm, &leaf->load);
    for (uint32_t i = 0, end = leaf->path.length; i < end; i++) {
        const uint32_t frame = leaf->path.steps[i].frame;
        if (tree->decisions[frame].choice == CHOICE_NOTCOLD)
            end = group_end(leaf->path, i);
        if (tree->decisions[frame].choice != CHOICE_COLD || stake->listed[frame])
            continue;
        stake->listed[frame] = true;
        stake->calls[stake->call_count++] = frame;
        stake->gain += tree->nodes[frame].gain;
    }
}

static void measure_stake(const struct tree *tree, const struct node *shield, struct stake *stake)
{
    while (stake->call_count > 0)
        stake->listed[stake->calls[--stake->call_count]] = false;
    stake->harm = (struct load){0};
    stake->gain = 0;
    for (size_t i = 0; i < shield->crossing_count; i++)
        if (needs_shield(tree, &tree->leaves[shield->crossings[i].leaf]))
            add_to_stake(tree, &tree->leaves[shield->crossings[i].leaf], stake);
}

/* A shield on a busy path that protects next to nothing is dropped. So is one that does not pay,
 * and then the cold calls that rest on it. */
static void review_shield(struct tree *tree, uint32_t frame, struct stake *stake)
{
    enum { RUNS_PER_SHIELDED = 100 };
    const struct node *shield = &tree->nodes[frame];
    tree->decisions[frame].choice = CHOICE_NONE;
    measure_stake(tree, shield, stake);

    if (stake->harm.count <= shield->notcold_count / RUNS_PER_SHIELDED &&
        may_sacrifice(tree, &stake->harm, stake->gain)) {
        for (size_t i = 0; i < shield->crossing_count; i++)
            if (needs_shield(tree, &tree->leaves[shield->crossings[i].leaf]))
                sacrifice(tree, &tree->leaves[shield->crossings[i].leaf]);
    } else if (context_call_pays(tree, frame, stake->gain)) {
        tree->decisions[frame].choice = CHOICE_NOTCOLD;
    } else {
        for (size_t i = 0; i < stake->call_count; i++)
            tree->decisions[stake->calls[i]].choice = CHOICE_NONE;
    }
}

static void review_busy_shields(struct tree *tree)
{
    struct stake stake = {.calls = allocate(tree->node_count, sizeof *stake.calls),
                          .listed = allocate(tree->node_count, sizeof *stake.listed)};
    struct queue queue = tree_context_calls(tree, CHOICE_NOTCOLD);
    for (struct queued entry; queue_pop(&queue, &entry);)
        if (is_busy(tree, entry.frame))
            review_shield(tree, entry.frame, &stake);
    free(queue.entries);
    free(stake.calls);
    free(stake.listed);
}

/* Counts the shields beneath a cold call. `counted_for` holds, plus 1, the call for which each
 * shield was last counted. */
static uint64_t count_shields(const struct tree *tree, uint32_t frame, uint32_t *counted_for)
{
    const struct node *node = &tree->nodes[frame];
    uint64_t count = 0;
    for (size_t i = 0; i < node->crossing_count; i++) {
        const struct leaf *leaf = &tree->leaves[node->crossings[i].leaf];
        for (uint32_t j = 0; !leaf->cold && j < node->crossings[i].end; j++) {
            const uint32_t shield = leaf->path.steps[j].frame;
            if (tree->decisions[shield].choice != CHOICE_NOTCOLD)
                continue;
            count += tree->roles[shield] == ROLE_CALLER && counted_for[shield] != frame + 1;
            counted_for[shield] = frame + 1;
            break;
        }
    }
    return count;
}

/* Every context call adds code, so a cold call must win something for each of its shields too. */
static void withdraw_overshielded(struct tree *tree)
{
    AUTO_FREE uint32_t *counted_for = allocate(tree->node_count, sizeof *counted_for);
    for (uint32_t frame = 0; frame < tree->node_count; frame++) {
        if (tree->roles[frame] != ROLE_CALLER || tree->decisions[frame].choice != CHOICE_COLD)
            continue;
        const uint64_t context_calls = 1 + count_shields(tree, frame, counted_for);
        if (is_negligible(tree, tree->nodes[frame].gain / context_calls))
            tree->decisions[frame].choice = CHOICE_NONE;
    }
}

void choose_shields(struct tree *tree)
{
    settle_sites(tree);
    cover_needs(tree);
    prune_context_calls(tree, CHOICE_NOTCOLD);
    withdraw_overshielded(tree);
    review_busy_shields(tree);
}
