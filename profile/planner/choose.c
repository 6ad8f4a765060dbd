/* plan_choose: the fewest and cheapest calls that separate cold contexts from the rest.
 *
 * Finding the very fewest is a set cover problem, so each stage is greedy: choose cold calls,
 * shield the notcold contexts beneath them, then withdraw whatever turned out to be needless.
 * Throughout, withdrawing a cold call is safe, since it can make nothing cold. Sums are integers
 * and ties are broken by content, so the order of the profile's entries never shows.
 */
#include "profile/planner/choose.h"

#include "profile/base/invariant.h"
#include "profile/planner/cold_calls.h"
#include "profile/planner/polluters.h"
#include "profile/planner/presets.h"
#include "profile/planner/settle.h"
#include "profile/planner/shields.h"
#include "profile/planner/worth.h"

/* Cold memory has to be set up, and its page faults are dearer. */
static void withdraw_if_negligible(struct tree *tree)
{
    uint64_t gain = 0;
    for (size_t i = 0; i < tree->node_count; i++)
        if (tree->decisions[i].choice == CHOICE_COLD)
            gain += tree->nodes[i].gain;
    if (!is_negligible(tree, gain))
        return;
    for (size_t i = 0; i < tree->node_count; i++)
        tree->decisions[i].choice = CHOICE_NONE;
}

struct decision *plan_choose(const struct profile *profile)
{
    struct tree tree = tree_build(profile);
    choose_cold_calls(&tree);
    choose_shields(&tree);
    withdraw_if_negligible(&tree);
    prune_context_calls(&tree, CHOICE_COLD);
    settle_sites(&tree);
    prune_context_calls(&tree, CHOICE_NOTCOLD);
    for (size_t i = 0; i < tree.leaf_count; i++)
        if (!tree.leaves[i].cold)
            mark_carriers(&tree, &tree.leaves[i], FATE_NOTCOLD);
    for (size_t i = 0; i < tree.leaf_count; i++)
        ASSERT(!needs_shield(&tree, &tree.leaves[i]));
    tree_release(&tree);
    choose_polluters(profile, tree.decisions);
    derive_presets(profile, tree.decisions);
    return tree.decisions;
}
