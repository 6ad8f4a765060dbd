#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/references.h"
#include "plugin/gimple/symbols.h"
#include "plugin/training/accesses.h"

namespace
{

/* Whether the pointer is seen to come from the address of a variable or a constant. */
bool is_outside_heap(tree pointer)
{
    while (TREE_CODE(pointer) == SSA_NAME) {
        gimple *definition = SSA_NAME_DEF_STMT(pointer);
        if (gimple_call_builtin_p(definition, BUILT_IN_NORMAL))
            return ALLOCA_FUNCTION_CODE_P(DECL_FUNCTION_CODE(gimple_call_fndecl(definition)));
        if (!is_gimple_assign(definition))
            return false;
        const tree_code code = gimple_assign_rhs_code(definition);
        if (code != POINTER_PLUS_EXPR && code != ADDR_EXPR && code != SSA_NAME)
            return false;
        pointer = gimple_assign_rhs1(definition);
    }
    if (TREE_CODE(pointer) != ADDR_EXPR)
        return false;
    tree base = get_base_address(TREE_OPERAND(pointer, 0));
    return base && (DECL_P(base) || CONSTANT_CLASS_P(base));
}

/* Whether the call's pointers lead to memory that it touches and that nothing else would count. */
bool touches_its_arguments(const gcall *call)
{
    if (!gimple_vuse(call))
        return false;
    if (gimple_call_internal_p(call))
        return gimple_call_internal_fn(call) != IFN_ASAN_MARK;
    tree callee = gimple_call_fndecl(call);
    if (!callee || !DECL_EXTERNAL(callee))
        return false;
    const std::string name = symbol_name(callee);
    /* C++ functions are given iterators, which may point just past their object. */
    if (name.rfind("_Z", 0) == 0 || name.rfind("realloc", 0) == 0 || name == "free" ||
        name == "malloc_usable_size" || fndecl_built_in_p(callee, BUILT_IN_PREFETCH))
        return false;
    return fndecl_built_in_p(callee, BUILT_IN_NORMAL) || DECL_IN_SYSTEM_HEADER(callee) ||
           name.rfind("mem", 0) == 0 || name.rfind("str", 0) == 0;
}

/* The argument after `index` that gives a length, as memcpy's and write's last do, or null. */
tree length_after(const gcall *call, unsigned index)
{
    tree signature = gimple_call_fntype(call);
    if (!signature || stdarg_p(signature))
        return NULL_TREE;
    while (++index < gimple_call_num_args(call)) {
        tree argument = gimple_call_arg(call, index);
        if (useless_type_conversion_p(size_type_node, TREE_TYPE(argument)))
            return argument;
    }
    return NULL_TREE;
}

class access_finder
{
  public:
    explicit access_finder(std::vector<access_group> &groups) : groups(groups) {}

    void scan(gimple *statement)
    {
        if (gimple_clobber_p(statement) || is_gimple_debug(statement) || !gimple_vuse(statement))
            return;
        if (is_gimple_assign(statement) || is_gimple_call(statement) ||
            gimple_code(statement) == GIMPLE_RETURN)
            for (unsigned i = 0; i < gimple_num_ops(statement); i++)
                add_reference(statement, gimple_op(statement, i));
        gcall *call = dyn_cast<gcall *>(statement);
        if (call && touches_its_arguments(call))
            for (unsigned i = 0; i < gimple_call_num_args(call); i++)
                add_argument(call, i);
    }

  private:
    void add_reference(gimple *statement, tree operand)
    {
        tree base = dereference_in(operand);
        if (!base)
            return;
        tree pointer = TREE_OPERAND(base, 0);
        /* Loop optimization may reach one object from another's address, or from none. */
        const bool indexed =
            TREE_CODE(base) == TARGET_MEM_REF && (TMR_INDEX(base) || TMR_INDEX2(base));
        if (is_outside_heap(pointer))
            return;
        const key identity = {pointer, indexed ? TMR_INDEX(base) : NULL_TREE,
                              indexed ? TMR_INDEX2(base) : NULL_TREE};
        const auto [known, is_new] = group_of.emplace(identity, groups.size());
        if (is_new)
            groups.push_back({statement, address_of(operand), 0});
        groups[known->second].count++;
    }

    void add_argument(gcall *call, unsigned index)
    {
        tree pointer = gimple_call_arg(call, index);
        if (TREE_CODE(pointer) != SSA_NAME || !POINTER_TYPE_P(TREE_TYPE(pointer)) ||
            !ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(TREE_TYPE(pointer)))) ||
            is_outside_heap(pointer))
            return;
        tree word = pointer_sized_int_node;
        tree address = fold_convert(word, pointer);
        /* With a length of 0, the pointer may be the start of the next object. */
        if (tree length = length_after(call, index)) {
            tree any = fold_build2(MIN_EXPR, word, fold_convert(word, length), build_one_cst(word));
            address = fold_build2(MULT_EXPR, word, address, any);
        }
        groups.push_back({call, address, 1});
    }

    using key = std::tuple<tree, tree, tree>;
    std::map<key, size_t> group_of;
    std::vector<access_group> &groups;
};

} // namespace

void find_accesses(basic_block block, std::vector<access_group> &groups)
{
    access_finder finder(groups);
    for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
        finder.scan(gsi_stmt(at));
}
