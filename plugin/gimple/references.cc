#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/references.h"

tree dereference_in(tree operand)
{
    tree base = operand && REFERENCE_CLASS_P(operand) ? get_base_address(operand) : NULL_TREE;
    if (!base || (TREE_CODE(base) != MEM_REF && TREE_CODE(base) != TARGET_MEM_REF))
        return NULL_TREE;
    return ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(base))) ? base : NULL_TREE;
}

tree loaded_reference(const gimple *statement)
{
    tree source = gimple_assign_single_p(statement) ? gimple_assign_rhs1(statement) : NULL_TREE;
    return dereference_in(source) ? source : NULL_TREE;
}

const char *member_name(tree reference)
{
    for (; handled_component_p(reference); reference = TREE_OPERAND(reference, 0)) {
        tree name = TREE_CODE(reference) == COMPONENT_REF ? DECL_NAME(TREE_OPERAND(reference, 1))
                                                          : NULL_TREE;
        if (name && !IDENTIFIER_ANON_P(name))
            return IDENTIFIER_POINTER(name);
    }
    return "";
}

tree address_of(tree reference)
{
    reference = unshare_expr(reference);
    poly_int64 size;
    poly_int64 position;
    tree offset = NULL_TREE;
    machine_mode mode = VOIDmode;
    int ignored[3] = {};
    tree base = get_inner_reference(reference, &size, &position, &offset, &mode, &ignored[0],
                                    &ignored[1], &ignored[2]);
    tree address = TREE_CODE(base) == TARGET_MEM_REF ? tree_mem_ref_addr(ptr_type_node, base)
                                                     : build_fold_addr_expr(base);
    tree word = pointer_sized_int_node;
    address = fold_build2(PLUS_EXPR, word, fold_convert(word, address),
                          build_int_cst(word, bits_to_bytes_round_down(position)));
    return offset ? fold_build2(PLUS_EXPR, word, address, fold_convert(word, offset)) : address;
}

bool may_be_null(tree pointer)
{
    if (TREE_CODE(pointer) != SSA_NAME)
        return integer_zerop(pointer);
    return !SSA_NAME_PTR_INFO(pointer) || SSA_NAME_PTR_INFO(pointer)->pt.null;
}
