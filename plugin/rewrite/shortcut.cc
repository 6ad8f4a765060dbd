#include "plugin/compiler/gcc_compat.h"

#include "plugin/rewrite/shortcut.h"

namespace
{

/* If `block` does nothing but compare `pointer` with null, the edge taken when it is not. */
edge edge_when_not_null(basic_block block, tree pointer)
{
    if (!pointer || TREE_CODE(pointer) != SSA_NAME || !POINTER_TYPE_P(TREE_TYPE(pointer)) ||
        SSA_NAME_OCCURS_IN_ABNORMAL_PHI(pointer))
        return nullptr;
    gimple *first = gsi_stmt(gsi_start_nondebug_after_labels_bb(block));
    gcond *test = first ? dyn_cast<gcond *>(first) : nullptr;
    if (!test || gimple_cond_lhs(test) != pointer || !integer_zerop(gimple_cond_rhs(test)))
        return nullptr;
    edge if_true = nullptr;
    edge if_false = nullptr;
    extract_true_false_edges_from_block(block, &if_true, &if_false);
    if (gimple_cond_code(test) == NE_EXPR)
        return if_true;
    return gimple_cond_code(test) == EQ_EXPR ? if_false : nullptr;
}

} // namespace

const char *shortcut_obstacle(gcall *call)
{
    if (gimple_call_flags(call) & (ECF_NORETURN | ECF_RETURNS_TWICE))
        return "it is declared not to return once";
    if (!stmt_ends_bb_p(call))
        return nullptr;
    if (!find_fallthru_edge(gimple_bb(call)->succs))
        return "it never returns";
    tree result = gimple_call_lhs(call);
    if (result && TREE_CODE(result) == SSA_NAME && SSA_NAME_OCCURS_IN_ABNORMAL_PHI(result))
        return "its result is alive across an abnormal jump";
    return nullptr;
}

shortcuts::shortcuts(gcall *call) : call(call), after(edge_after(call)), before(edge_before(call))
{
    ASSERT(after);
    if (optimize && !optimize_debug && !cfun->calls_setjmp)
        skip_null_test();
    count = after->dest->count;
}

void shortcuts::skip_null_test()
{
    if (edge onward = edge_when_not_null(after->dest, gimple_call_lhs(call))) {
        null_test = after->dest;
        after = split_block_after_labels(split_edge(onward));
    }
}

code_builder shortcuts::start()
{
    return {before, gimple_location(call)};
}

void shortcuts::finish(code_builder &code, tree result)
{
    if (tree target = gimple_call_lhs(call))
        result = code.convert(TYPE_MAIN_VARIANT(TREE_TYPE(target)), result);
    arrivals.push_back({code.jump(after->dest), result});
}

void shortcuts::close()
{
    after->src->count = gimple_bb(call)->count;
    after->dest->count = count;
    if (null_test)
        merge_after_null_test();
    else if (gimple_call_lhs(call))
        merge_results();
}

/* The result gets a second definition, and finish_editing gives each use the right one. */
void shortcuts::merge_after_null_test()
{
    null_test->count = gimple_bb(call)->count;
    tree result = gimple_call_lhs(call);
    gphi *phi = create_phi_node(NULL_TREE, after->dest);
    create_new_def_for(result, phi, gimple_phi_result_ptr(phi));
    arrivals.push_back({after, result});
    for (const arrival &each : arrivals)
        add_phi_arg(phi, each.value, each.path, UNKNOWN_LOCATION);

    /* A debugger must learn of the result on the new paths too. */
    gimple_stmt_iterator end = gsi_last_bb(after->dest);
    for (auto at = gsi_start_bb(null_test); !gsi_end_p(at); gsi_next(&at)) {
        if (gimple_debug_bind_p(gsi_stmt(at)))
            gsi_insert_after(&end, gimple_copy(gsi_stmt(at)), GSI_NEW_STMT);
    }
}

/* The call's result keeps its name, and so its alias and range information. */
void shortcuts::merge_results()
{
    tree target = gimple_call_lhs(call);
    tree type = TYPE_MAIN_VARIANT(TREE_TYPE(target));
    gimple_call_set_lhs(call, make_ssa_name(type));
    update_stmt(call);
    arrivals.push_back({after, gimple_call_lhs(call)});

    bool is_register = TREE_CODE(target) == SSA_NAME;
    if (is_register && !cfun->calls_setjmp) {
        merge_values(target, after->dest, arrivals);
        return;
    }
    /* -Wclobbered complains of a variable that is set on several paths, so set it on one. */
    tree merged = merge_values(make_ssa_name(type), after->dest, arrivals);
    gimple *copy =
        is_register ? build_opaque_copy(target, merged) : gimple_build_assign(target, merged);
    gimple_set_location(copy, gimple_location(call));
    gimple_stmt_iterator first = gsi_after_labels(after->dest);
    gsi_insert_before(&first, copy, GSI_NEW_STMT);
}
