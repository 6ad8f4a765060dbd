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
    if (!shape.roles || unit_defines(get_identifier(shape.allocator)))
        return false;
    for (unsigned i = 0; shape.roles[i]; i++) {
        tree argument = gimple_call_arg(call, i);
        if (shape.roles[i] == 's' && TREE_CODE(argument) == INTEGER_CST &&
            tree_int_cst_sgn(argument) <= 0)
            return false;
    }
    return may_allocate_anew() || (shape.is_standard() && !gimple_call_fndecl(call));
}

bool hook_call::may_allocate_anew() const
{
    const char *old = strchr(shape.roles, 'o');
    return !old || may_be_null(gimple_call_arg(call, old - shape.roles));
}

/* The reference is weak, for a program with a hook need not have a C library. */
tree hook_call::allocator_function() const
{
    std::vector<tree> types;
    for (const char *role = shape.roles; *role; role++) {
        if (*role != '-')
            types.push_back(*role == 'o' ? ptr_type_node : size_type_node);
    }
    return runtime_function(shape.allocator, ptr_type_node, types);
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
    return gimple_build_call_vec(allocator_function(), values);
}

gcall *hook_call::meaning() const
{
    return build_meaning([](tree size) { return fold_convert(size_type_node, size); });
}

void hook_call::emit_wrapper_test(code_builder &code, tree target) const
{
    basic_block original = gimple_bb(call);
    const profile_probability odds = profile_probability::unlikely();
    tree alias = plain_wrapper_alias(shape, gimple_call_fndecl(call));
    code.branch(NE_EXPR, target, code.address_of_function(alias), original, odds);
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
        code.branch(NE_EXPR, target, code.address_of_function(allocator_function()),
                    gimple_bb(call), profile_probability::unlikely());
    } else {
        basic_block other = code.new_block();
        code.branch(NE_EXPR, target, code.address_of_function(allocator_function()), other,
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
