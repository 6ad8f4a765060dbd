#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/calls.h"
#include "plugin/gimple/symbols.h"

std::vector<gcall *> function_calls()
{
    std::vector<gcall *> calls;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, cfun)
    {
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            gcall *call = dyn_cast<gcall *>(gsi_stmt(at));
            if (call && !gimple_call_internal_p(call))
                calls.push_back(call);
        }
    }
    return calls;
}

const char *public_callee(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    return callee && TREE_PUBLIC(callee) ? symbol_name(callee) : "";
}

std::vector<call_place> inlined_places(const gimple *statement, tree function)
{
    tree callee = is_gimple_call(statement) ? gimple_call_fndecl(statement) : NULL_TREE;
    std::vector<call_place> places = {{function, gimple_location(statement), callee}};
    for (tree block = gimple_block(statement); block && TREE_CODE(block) == BLOCK;
         block = BLOCK_SUPERCONTEXT(block)) {
        tree inlined = BLOCK_ABSTRACT_ORIGIN(block);
        if (inlined_function_outer_scope_p(block) && inlined &&
            TREE_CODE(inlined) == FUNCTION_DECL) {
            places.back().function = inlined;
            places.push_back({function, BLOCK_SOURCE_LOCATION(block), inlined});
        }
    }
    return places;
}
