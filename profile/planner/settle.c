#include "profile/planner/settle.h"

#include <stdlib.h>

static bool is_rescued(const struct tree *tree, const struct leaf *leaf)
{
    return leaf->cold && !leaf->given_up &&
           path_decider(leaf->path, tree->decisions).fate == FATE_COLD;
}

/* Whether some leaf through the call is where it belongs only thanks to the call's choice. */
static bool is_needed(struct tree *tree, uint32_t frame)
{
    const struct node *node = &tree->nodes[frame];
    const enum choice choice = tree->decisions[frame].choice;
    bool needed = false;
    for (size_t i = 0; !needed && i < node->crossing_count; i++) {
        const struct leaf *leaf = &tree->leaves[node->crossings[i].leaf];
        if (choice == CHOICE_COLD && !is_rescued(tree, leaf))
            continue;
        tree->decisions[frame].choice = CHOICE_NONE;
        needed = choice == CHOICE_COLD ? !is_rescued(tree, leaf) : needs_shield(tree, leaf);
        tree->decisions[frame].choice = choice;
    }
    return needed;
}

void prune_context_calls(struct tree *tree, enum choice choice)
{
    struct queue queue = tree_context_calls(tree, choice);
    for (struct queued entry; queue_pop(&queue, &entry);)
        if (!is_needed(tree, entry.frame))
            tree->decisions[entry.frame].choice = CHOICE_NONE;
    free(queue.entries);
}

void mark_carriers(struct tree *tree, const struct leaf *leaf, enum fate fate)
{
    const struct decider decider = path_decider(leaf->path, tree->decisions);
    for (uint32_t i = 0; decider.fate == fate && i < decider.end; i++) {
        struct decision *decision = &tree->decisions[leaf->path.steps[i].frame];
        if (decision->choice == CHOICE_NONE)
            *(fate == FATE_COLD ? &decision->carries_cold : &decision->carries_notcold) = true;
    }
}

void settle_sites(struct tree *tree)
{
    for (size_t i = 0; i < tree->node_count; i++)
        tree->decisions[i].carries_cold = false;
    for (size_t i = 0; i < tree->leaf_count; i++)
        if (tree->leaves[i].cold && !tree->leaves[i].given_up)
            mark_carriers(tree, &tree->leaves[i], FATE_COLD);
    for (size_t i = 0; i < tree->node_count; i++) {
        struct decision *decision = &tree->decisions[i];
        if (tree->roles[i] == ROLE_SITE && tree->nodes[i].crossing_count > 0 &&
            decision->choice == CHOICE_NONE && !decision->carries_cold)
            decision->choice = CHOICE_NOTCOLD;
    }
}
