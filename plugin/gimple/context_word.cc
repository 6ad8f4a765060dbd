#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/symbols.h"
#include "runtime/abi.h"

namespace
{

/* Of one site, inside other hinted calls, in all threads together. */
const int MAX_OPEN_TAIL_CALLS = 16;

tree no_context()
{
    return build_all_ones_cst(long_unsigned_type_node);
}

tree context_enter()
{
    return runtime_function("callsite_context_enter", long_unsigned_type_node,
                            {long_unsigned_type_node});
}

void leave(code_builder &code, tree token)
{
    code.call(runtime_function("callsite_context_leave", void_type_node, {long_unsigned_type_node}),
              {token});
}

void add_to_counter(code_builder &code, tree counter, int amount)
{
    code.call(builtin_decl_explicit(BUILT_IN_ATOMIC_FETCH_ADD_4),
              {build_fold_addr_expr(counter), build_int_cst(integer_type_node, amount),
               build_int_cst(integer_type_node, MEMMODEL_RELAXED)});
}

/* A thread's word starts as 0, so most calls pay for no counting. */
void skip_if_outermost(code_builder &code, tree token, basic_block onward)
{
    code.branch(EQ_EXPR, token, build_zero_cst(TREE_TYPE(token)), onward,
                profile_probability::likely());
}

/* Only the runtime gives any other token, so its presence needs no second test. */
void leave_on(edge path, tree token, tree open_calls, location_t location)
{
    basic_block onward = path->dest;
    code_builder code(path, location);
    code.branch(EQ_EXPR, token, no_context(), onward, profile_probability::even());
    leave(code, token);
    if (open_calls) {
        skip_if_outermost(code, token, onward);
        add_to_counter(code, open_calls, -1);
    }
    code.jump(onward);
}

bool any_function_has_personality()
{
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION(node)
    {
        if (DECL_FUNCTION_PERSONALITY(node->decl))
            return true;
    }
    return false;
}

/* A cleanup names the unwinder, on which rebuilt code must not come to depend. Without one, an
 * exception leaves the context word set until an outer call restores it, which costs only speed. */
bool may_add_cleanup()
{
    static const bool unit_handles_exceptions = any_function_has_personality();
    tree resume = builtin_decl_implicit(BUILT_IN_UNWIND_RESUME);
    if (!resume || targetm.arm_eabi_unwinder)
        return false;
    return unit_handles_exceptions || cfun->eh->region_tree ||
           TREE_SYMBOL_REFERENCED(DECL_ASSEMBLER_NAME(resume));
}

tree region_number(eh_region region)
{
    return build_int_cst(integer_type_node, region->index);
}

/* Sends the exceptions of `call` to `block`, through a new cleanup region inside `outer`. */
eh_region add_cleanup_region(gcall *call, eh_region outer, basic_block block)
{
    eh_region region = gen_eh_region_cleanup(outer);
    eh_landing_pad pad = gen_eh_landing_pad(region);
    pad->post_landing_pad = gimple_block_label(block);
    EH_LANDING_PAD_NR(pad->post_landing_pad) = pad->index;
    add_stmt_to_eh_lp(call, pad->index);
    return region;
}

/* For a call whose exceptions leave the function: a cleanup that only resumes unwinding. */
edge add_resuming_cleanup(gcall *call)
{
    edge onward = edge_after(call);
    basic_block block = code_builder(onward->src, UNKNOWN_LOCATION).new_block();
    eh_region region = add_cleanup_region(call, nullptr, block);
    make_edge(onward->src, block, EDGE_EH)->probability = profile_probability::never();

    code_builder code(block, gimple_location(call));
    tree exception = code.call(builtin_decl_implicit(BUILT_IN_EH_POINTER), {region_number(region)});
    gcall *resume = gimple_build_call(builtin_decl_implicit(BUILT_IN_UNWIND_RESUME), 1, exception);
    gimple_call_set_ctrl_altering(resume, true);
    code.add(resume);
    return edge_before(resume);
}

/* For a call that has a landing pad: a block of its own on the way there. */
edge add_inner_cleanup(gcall *call)
{
    edge thrown = nullptr;
    edge_iterator position;
    FOR_EACH_EDGE(thrown, position, gimple_bb(call)->succs)
    {
        if (thrown->flags & EDGE_EH)
            break;
    }
    basic_block block = split_edge(thrown);
    eh_landing_pad pad = get_eh_landing_pad_from_number(lookup_stmt_eh_lp(call));
    eh_region outer = pad->region;
    /* The unwinder passes by a handler for other types unless there is a cleanup too. */
    if (outer->type != ERT_CLEANUP) {
        remove_stmt_from_eh_lp(call);
        remove_eh_landing_pad(pad);
        eh_region region = add_cleanup_region(call, outer, block);
        code_builder(block, gimple_location(call))
            .call(builtin_decl_implicit(BUILT_IN_EH_COPY_VALUES),
                  {region_number(outer), region_number(region)});
    }
    return split_block_after_labels(split_edge(single_succ_edge(block)));
}

/* An edge that runs when `call` throws, or null. */
edge edge_on_exception(gcall *call)
{
    if (stmt_can_throw_internal(cfun, call))
        return add_inner_cleanup(call);
    if (stmt_can_throw_external(cfun, call) && !stmt_ends_bb_p(call) && may_add_cleanup())
        return add_resuming_cleanup(call);
    return nullptr;
}

/* Returns the token, which is no_context() when the runtime is absent. */
tree enter_before(gcall *call, tree enter, const std::vector<tree> &arguments)
{
    code_builder code(edge_before(call), gimple_location(call));
    edge absent = code.branch_if_absent(enter, gimple_bb(call));
    tree given = code.call(enter, arguments);
    edge present = code.jump(gimple_bb(call));
    return merge_values(make_ssa_name(TREE_TYPE(given)), gimple_bb(call),
                        {{absent, no_context()}, {present, given}});
}

/* Goes to `tail` in place of `call` when there is nothing to restore, and at the cost of the hint
 * when too many of this site's calls are open. */
void choose_tail_call(gcall *call, basic_block tail, tree token, tree open_calls)
{
    code_builder code(edge_before(call), gimple_location(call));
    code.branch(EQ_EXPR, token, no_context(), tail, profile_probability::even());
    if (open_calls) {
        skip_if_outermost(code, token, gimple_bb(call));
        basic_block crowded = code.new_block();
        code.branch(GE_EXPR, code.load(open_calls),
                    build_int_cst(integer_type_node, MAX_OPEN_TAIL_CALLS), crowded,
                    profile_probability::very_unlikely());
        code_builder giving_up(crowded, gimple_location(call));
        leave(giving_up, token);
        giving_up.jump(tail);
        add_to_counter(code, open_calls, 1);
    }
    code.jump(gimple_bb(call));
}

/* A tail call that changes the word keeps its caller's frame, to restore the word from. A loop that
 * keeps changing it has a token other than 0, so counting only those calls bounds the stack. */
void enter_and_leave(gcall *call, tree enter, const std::vector<tree> &arguments)
{
    ASSERT(!context_word_obstacle(call));
    basic_block tail = gimple_call_tail_p(call) ? split_off_tail_call(call) : nullptr;
    tree open_calls = NULL_TREE;
    if (tail && builtin_decl_explicit_p(BUILT_IN_ATOMIC_FETCH_ADD_4))
        open_calls = create_static_variable(
            "Lcallsite_open", build_qualified_type(integer_type_node, TYPE_QUAL_VOLATILE));
    tree token = enter_before(call, enter, arguments);
    if (tail)
        choose_tail_call(call, tail, token, open_calls);
    for (edge path : {edge_on_exception(call), edge_after(call)}) {
        if (path)
            leave_on(path, token, open_calls, gimple_location(call));
    }
}

} // namespace

const char *context_word_obstacle(gcall *call)
{
    if (gimple_call_flags(call) & ECF_RETURNS_TWICE)
        return "it returns twice";
    if (gimple_call_must_tail_p(call) || gimple_call_from_thunk_p(call))
        return "it must stay a tail call";
    return nullptr;
}

void set_context_around(gcall *call, unsigned long hint)
{
    enter_and_leave(call, context_enter(), {build_int_cstu(long_unsigned_type_node, hint)});
}

void set_wrapper_site_around(gcall *call, tree slot, unsigned long hint)
{
    tree word = long_unsigned_type_node;
    enter_and_leave(call, runtime_function("callsite_wrapper_enter", word, {ptr_type_node, word}),
                    {build_fold_addr_expr(slot), build_int_cstu(word, hint)});
}

void set_context_if_nonzero(gcall *call, unsigned long hint)
{
    edge path = edge_after(call);
    if (!path)
        return;
    tree enter = context_enter();
    tree result = gimple_call_lhs(call);
    basic_block onward = path->dest;
    code_builder code(path, gimple_location(call));
    code.branch(EQ_EXPR, result, build_zero_cst(TREE_TYPE(result)), onward,
                profile_probability::likely());
    code.branch_if_absent(enter, onward);
    code.call(enter, {build_int_cstu(long_unsigned_type_node, hint)});
    code.jump(onward);
}
