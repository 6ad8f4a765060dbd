#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"

namespace
{

bool edited;

void start_editing()
{
    edited = true;
    free_dominance_info(CDI_DOMINATORS);
    free_dominance_info(CDI_POST_DOMINATORS);
}

vec<tree, va_gc> *asm_operand(const char *constraint, tree value)
{
    tree text = build_string(strlen(constraint) + 1, constraint);
    vec<tree, va_gc> *operands = nullptr;
    vec_safe_push(operands, value ? build_tree_list(build_tree_list(NULL_TREE, text), value)
                                  : build_tree_list(NULL_TREE, text));
    return operands;
}

} // namespace

code_builder::code_builder(basic_block block, location_t location)
    : block(block), location(location)
{
}

code_builder::code_builder(edge path, location_t location) : block(path->src), location(location)
{
    ASSERT(single_succ_p(block) && gimple_seq_empty_p(phi_nodes(path->dest)));
    path->dest->count = profile_count::zero();
    remove_edge(path);
}

void code_builder::move_to(basic_block next)
{
    block = next;
}

void code_builder::add(gimple *statement)
{
    ASSERT(edited);
    gimple_set_location(statement, location);
    silence_warnings(statement);
    gimple_stmt_iterator end = gsi_last_bb(block);
    gsi_insert_after(&end, statement, GSI_NEW_STMT);
}

gimple *code_builder::last() const
{
    return gsi_stmt(gsi_last_bb(block));
}

tree code_builder::compute(tree_code code, tree type, tree left, tree right)
{
    if (TREE_CODE(left) == INTEGER_CST && TREE_CODE(right) == INTEGER_CST)
        return fold_build2(code, type, left, right);
    tree result = make_ssa_name(type);
    add(gimple_build_assign(result, code, left, right));
    return result;
}

tree code_builder::convert(tree type, tree value)
{
    if (useless_type_conversion_p(type, TREE_TYPE(value)))
        return unshare_expr(value);
    if (TREE_CODE(value) == INTEGER_CST)
        return fold_convert(type, value);
    tree result = make_ssa_name(type);
    add(gimple_build_assign(result, NOP_EXPR, unshare_expr(value)));
    return result;
}

tree code_builder::load(tree reference)
{
    tree result = make_ssa_name(TYPE_MAIN_VARIANT(TREE_TYPE(reference)));
    add(gimple_build_assign(result, unshare_expr(reference)));
    return result;
}

tree code_builder::address_of_function(tree function)
{
    return convert(pointer_sized_int_node, load(build_fold_addr_expr(function)));
}

void code_builder::store(tree reference, tree value)
{
    add(gimple_build_assign(unshare_expr(reference), value));
}

tree code_builder::call(tree function, const std::vector<tree> &arguments)
{
    auto_vec<tree> converted;
    tree parameter = TYPE_ARG_TYPES(TREE_TYPE(function));
    for (tree argument : arguments) {
        converted.safe_push(convert(TREE_VALUE(parameter), argument));
        parameter = TREE_CHAIN(parameter);
    }
    gcall *statement = gimple_build_call_vec(function, converted);
    gimple_call_set_nothrow(statement, true);
    tree type = TREE_TYPE(TREE_TYPE(function));
    if (!VOID_TYPE_P(type))
        gimple_call_set_lhs(statement, make_ssa_name(type));
    add(statement);
    return gimple_call_lhs(statement);
}

edge code_builder::branch(tree_code code, tree left, tree right, basic_block target,
                          profile_probability odds)
{
    ASSERT(EDGE_COUNT(block->succs) == 0);
    add(gimple_build_cond(code, left, right, NULL_TREE, NULL_TREE));
    edge taken = make_edge(block, target, EDGE_TRUE_VALUE);
    taken->probability = odds;
    target->count += taken->count();

    edge onward = make_edge(block, new_block(), EDGE_FALSE_VALUE);
    onward->probability = odds.invert();
    block = onward->dest;
    block->count = onward->count();
    return taken;
}

edge code_builder::branch_if_absent(tree function, basic_block target, profile_probability odds)
{
    tree address = load(build_fold_addr_expr(function));
    return branch(EQ_EXPR, address, build_zero_cst(TREE_TYPE(address)), target, odds);
}

edge code_builder::jump(basic_block target)
{
    ASSERT(EDGE_COUNT(block->succs) == 0);
    target->count += block->count;
    return make_single_succ_edge(block, target, EDGE_FALLTHRU);
}

basic_block code_builder::new_block() const
{
    basic_block added = create_empty_bb(block);
    added->count = profile_count::zero();
    if (current_loops)
        add_bb_to_loop(added, block->loop_father);
    return added;
}

void insert_before(gimple_stmt_iterator *at, gimple_seq code)
{
    start_editing();
    for (auto each = gsi_start(code); !gsi_end_p(each); gsi_next(&each)) {
        gimple_set_location(gsi_stmt(each), gimple_location(gsi_stmt(*at)));
        silence_warnings(gsi_stmt(each));
    }
    gsi_insert_seq_before(at, code, GSI_SAME_STMT);
}

tree memory_at(tree address, tree type, uint64_t offset)
{
    tree any_pointer = build_pointer_type_for_mode(type, ptr_mode, true);
    tree reference = build2(MEM_REF, type, address, build_int_cstu(any_pointer, offset));
    TREE_THIS_NOTRAP(reference) = 1;
    return reference;
}

gimple *build_memory_barrier()
{
    gasm *barrier =
        gimple_build_asm_vec("", nullptr, nullptr, asm_operand("memory", NULL_TREE), nullptr);
    gimple_asm_set_volatile(barrier, true);
    return barrier;
}

gimple *build_opaque_copy(tree target, tree source)
{
    gasm *copy = gimple_build_asm_vec("", asm_operand("0", source), asm_operand("=r", target),
                                      nullptr, nullptr);
    SSA_NAME_DEF_STMT(target) = copy;
    return copy;
}

edge edge_at_start(basic_block block)
{
    start_editing();
    return split_block_after_labels(block);
}

edge edge_before(gimple *statement)
{
    start_editing();
    gimple_stmt_iterator previous = gsi_for_stmt(statement);
    gsi_prev(&previous);
    if (gsi_end_p(previous))
        return split_block_after_labels(gimple_bb(statement));
    return split_block(gimple_bb(statement), gsi_stmt(previous));
}

edge edge_after(gimple *statement)
{
    start_editing();
    if (!stmt_ends_bb_p(statement))
        return split_block(gimple_bb(statement), statement);
    edge onward = find_fallthru_edge(gimple_bb(statement)->succs);
    return onward ? split_block_after_labels(split_edge(onward)) : nullptr;
}

tree merge_values(tree result, basic_block block, const std::vector<arrival> &arrivals)
{
    ASSERT(arrivals.size() == EDGE_COUNT(block->preds));
    gphi *phi = create_phi_node(result, block);
    for (const arrival &each : arrivals)
        add_phi_arg(phi, each.value, each.path, UNKNOWN_LOCATION);
    return result;
}

basic_block split_off_tail_call(gcall *call)
{
    gcall *copy = as_a<gcall *>(gimple_copy(call));
    gimple_set_vdef(copy, NULL_TREE);
    gimple_set_vuse(copy, NULL_TREE);
    gimple_call_set_tail(call, false);
    tree result = gimple_call_lhs(call);
    const bool merges = result && TREE_CODE(result) == SSA_NAME;
    if (merges) {
        gimple_call_set_lhs(call, copy_ssa_name(result));
        gimple_call_set_lhs(copy, copy_ssa_name(result));
        update_stmt(call);
    }

    edge returned = edge_after(call);
    basic_block block = code_builder(returned->src, UNKNOWN_LOCATION).new_block();
    code_builder code(block, gimple_location(call));
    code.add(copy);
    edge jumped = code.jump(returned->dest);
    if (merges)
        merge_values(result, returned->dest,
                     {{returned, gimple_call_lhs(call)}, {jumped, gimple_call_lhs(copy)}});
    return block;
}

void finish_editing()
{
    if (!edited)
        return;
    edited = false;
    if (current_loops) {
        calculate_dominance_info(CDI_DOMINATORS);
        fix_loop_structure(nullptr);
    }
    /* GCC 15 and later crash if this is left to the pass manager. */
    mark_virtual_operands_for_renaming(cfun);
    update_ssa(TODO_update_ssa);
    if (cgraph_node::get(current_function_decl)->callees)
        cgraph_edge::rebuild_edges();
}
