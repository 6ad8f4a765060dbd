/* Many C libraries allocate through a pointer, so that their users can replace malloc. Few do. Such
 * a call becomes a site whenever the pointer is the C library's function, or a plain wrapper. */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/references.h"
#include "plugin/gimple/symbols.h"
#include "plugin/rewrite/hooks.h"

hook_call::hook_call(gcall *call) : call(call)
{
    tree result = gimple_call_lhs(call);
    if (!result || !POINTER_TYPE_P(TREE_TYPE(result)) || !gimple_vdef(call) ||
        gimple_call_chain(call) || TREE_CODE(gimple_call_fn(call)) == OBJ_TYPE_REF ||
        stdarg_p(gimple_call_fntype(call)) || gimple_call_must_tail_p(call))
        return;
    std::vector<tree> types;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++)
        types.push_back(TREE_TYPE(gimple_call_arg(call, i)));
    shape = shape_of(TREE_TYPE(gimple_call_fntype(call)), types);
}

bool hook_call::fits() const
{
    if (!shape.roles || unit_defines(get_identifier(shape.allocator)) || may_recurse())
        return false;
    for (unsigned i = 0; shape.roles[i]; i++) {
        tree argument = gimple_call_arg(call, i);
        if (shape.roles[i] == 's' && TREE_CODE(argument) == INTEGER_CST &&
            tree_int_cst_sgn(argument) <= 0)
            return false;
    }
    return may_allocate_anew() || (shape.is_standard() && !gimple_call_fndecl(call));
}

/* A site can enlarge its function's frame. Visitors and continuations share their type with
 * realloc, and call each other to any depth. */
bool hook_call::may_recurse() const
{
    tree own = TREE_TYPE(current_function_decl), called = gimple_call_fntype(call);
    const bool same_type = TYPE_MAIN_VARIANT(own) == TYPE_MAIN_VARIANT(called) ||
                           (TYPE_CANONICAL(own) && TYPE_CANONICAL(own) == TYPE_CANONICAL(called));
    return same_type && shape.types.find('p') != std::string::npos && !gimple_call_tail_p(call);
}

bool hook_call::may_allocate_anew() const
{
    const char *old = strchr(shape.roles, 'o');
    return !old || may_be_null(gimple_call_arg(call, old - shape.roles));
}

/* A program with a hook need not have a C library. */
tree hook_call::allocator_reference() const
{
    return weak_reference(shape.allocator);
}

gcall *hook_call::build_meaning(const std::function<tree(tree)> &as_size) const
{
    auto_vec<tree> values;
    for (unsigned i = 0; shape.roles[i]; i++) {
        tree argument = gimple_call_arg(call, i);
        if (shape.roles[i] == 's')
            values.safe_push(as_size(argument));
        else if (shape.roles[i] == 'o')
            values.safe_push(shape.is_standard() ? argument : null_pointer_node);
    }
    return gimple_build_call_vec(unused_declaration(shape.allocator), values);
}

gcall *hook_call::meaning() const
{
    return build_meaning([](tree size) { return fold_convert(size_type_node, size); });
}

void hook_call::emit_wrapper_test(code_builder &code, tree target) const
{
    basic_block original = gimple_bb(call);
    const profile_probability odds = profile_probability::unlikely();
    tree word = plain_wrapper_word(shape, gimple_call_fndecl(call));
    code.branch(NE_EXPR, target, code.load(word), original, odds);
    for (unsigned i = 0; shape.roles[i]; i++) {
        tree argument = gimple_call_arg(call, i);
        if (shape.roles[i] != '-' && TREE_CODE(argument) != INTEGER_CST)
            code.branch(shape.roles[i] == 's' ? LE_EXPR : NE_EXPR, unshare_expr(argument),
                        build_zero_cst(TREE_TYPE(argument)), original, odds);
    }
}

gcall *hook_call::emit_test(code_builder &code) const
{
    tree direct = gimple_call_fndecl(call);
    if (direct)
        avoid_plt(direct);
    tree target = direct ? code.address_of_function(direct)
                         : code.convert(pointer_sized_int_node, gimple_call_fn(call));
    if (direct || !shape.is_standard()) {
        emit_wrapper_test(code, target);
    } else if (!may_allocate_anew()) {
        code.branch(NE_EXPR, target, code.address_of_function(allocator_reference()),
                    gimple_bb(call), profile_probability::unlikely());
    } else {
        basic_block other = code.new_block();
        code.branch(NE_EXPR, target, code.address_of_function(allocator_reference()), other,
                    profile_probability::unlikely());
        basic_block either = code.new_block();
        code.jump(either);
        code.move_to(other);
        emit_wrapper_test(code, target);
        code.jump(either);
        code.move_to(either);
    }
    return build_meaning([&](tree size) { return code.convert(size_type_node, size); });
}
