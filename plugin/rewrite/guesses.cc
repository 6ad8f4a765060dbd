#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/rewrite/guesses.h"
#include "runtime/abi.h"

namespace
{

/* A site that ran less often than this would not have filled the online profiler's sample. */
const gcov_type RARE_COUNT = 32;

bool seldom_runs(basic_block block)
{
    profile_count measured = block->count.ipa();
    if (profile_status_for_fn(cfun) == PROFILE_READ && measured.initialized_p())
        return measured.to_gcov_type() < RARE_COUNT;
    return cgraph_node::get(current_function_decl)->frequency <= NODE_FREQUENCY_EXECUTED_ONCE ||
           probably_never_executed_bb_p(cfun, block) || !maybe_hot_bb_p(cfun, block);
}

uint64_t size_from_origins(tree object)
{
    std::vector<gcall *> origins;
    if (!find_origins(object, &origins))
        return 0;
    uint64_t agreed = 0;
    for (gcall *origin : origins) {
        uint64_t size = 0;
        if (!constant_size(origin, &size) || (agreed && size != agreed))
            return 0;
        agreed = size;
    }
    return agreed;
}

} // namespace

unsigned long hint_guesser::guess(gcall *site, const gcall *allocation, const pointer_flow &flow)
{
    unsigned long hint = 0;
    uint64_t size = 0;
    if (constant_size(allocation, &size))
        hint |= HINT_CONSTANT_SIZE;
    if (flow.freed_before_return())
        hint |= CALLSITE_SHORT_LIVED;
    else if (flow.kept_in_global)
        hint |= CALLSITE_LONG_LIVED | HINT_GUESSED;
    basic_block block = gimple_bb(site);
    if (seldom_runs(block) && !is_in_loop(block))
        hint |= HINT_RARE;
    return hint;
}

bool hint_guesser::is_in_loop(basic_block block)
{
    if (!current_loops || bb_loop_depth(block) > 0)
        return true;
    if (!knows_irreducible_loops) {
        calculate_dominance_info(CDI_DOMINATORS);
        fix_loop_structure(nullptr);
        mark_irreducible_loops();
        /* Later edits do not keep the marks up. */
        loops_state_clear(LOOPS_HAVE_MARKED_IRREDUCIBLE_REGIONS);
        knows_irreducible_loops = true;
    }
    return block->flags & BB_IRREDUCIBLE_LOOP;
}

unsigned long combine_hints(unsigned long guessed, unsigned long trained)
{
    if (trained & HINT_LIFETIME)
        guessed &= ~(HINT_LIFETIME | HINT_GUESSED);
    if (trained & HINT_HOTNESS)
        guessed &= ~HINT_FOLLOWS_CONTEXT;
    if ((trained & HINT_HOTNESS) == CALLSITE_COLD)
        guessed &= HINT_CONSTANT_SIZE;
    if (trained)
        guessed &= ~HINT_RARE;
    return guessed | trained;
}

uint64_t probable_release_size(gcall *call)
{
    tree object = gimple_call_arg(call, 0);
    if (allocator_called(call)->kind == ALLOCATOR_ALIGNED_DELETE || TREE_CODE(object) != SSA_NAME)
        return 0;
    uint64_t size = 0;
    if (!constant_size(call, &size))
        size = size_from_origins(object);
    return size <= ABI_ROW_MAX_SIZE ? size : 0;
}
