#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/rewrite/pointer_flow.h"

namespace
{

/* These bound the work for each site, so that compile time stays linear. */
const size_t MAX_NAMES = 24;
const size_t MAX_BLOCKS = 96;

template <typename T> bool contains(const std::vector<T> &items, T item)
{
    return std::find(items.begin(), items.end(), item) != items.end();
}

bool is_copy(gimple *statement)
{
    return gimple_assign_ssa_name_copy_p(statement) ||
           (gimple_assign_cast_p(statement) &&
            POINTER_TYPE_P(TREE_TYPE(gimple_assign_lhs(statement))));
}

/* As memcpy and memset do. */
bool returns_first_argument(gcall *call)
{
    unsigned flags = gimple_call_return_flags(call);
    return gimple_call_builtin_p(call, BUILT_IN_NORMAL) && (flags & ERF_RETURNS_ARG) &&
           !(flags & ERF_RETURN_ARG_MASK);
}

bool trace_back(tree value, std::vector<tree> *seen, std::vector<gcall *> *origins)
{
    if (integer_zerop(value) || contains(*seen, value))
        return true;
    if (TREE_CODE(value) != SSA_NAME || seen->size() == MAX_NAMES)
        return false;
    seen->push_back(value);
    gimple *definition = SSA_NAME_DEF_STMT(value);
    if (gphi *phi = dyn_cast<gphi *>(definition)) {
        for (unsigned i = 0; i < gimple_phi_num_args(phi); i++) {
            if (!trace_back(gimple_phi_arg_def(phi, i), seen, origins))
                return false;
        }
        return true;
    }
    if (is_copy(definition))
        return trace_back(gimple_assign_rhs1(definition), seen, origins);
    gcall *call = dyn_cast<gcall *>(definition);
    if (call && returns_first_argument(call))
        return trace_back(gimple_call_arg(call, 0), seen, origins);
    if (call)
        origins->push_back(call);
    return call != nullptr;
}

} // namespace

pointer_flow::pointer_flow(gcall *call) : origin(call)
{
    follow(gimple_call_lhs(call));
}

void pointer_flow::follow(tree name)
{
    if (!name || TREE_CODE(name) != SSA_NAME || contains(names, name))
        return;
    if (names.size() == MAX_NAMES) {
        put_to_use = true;
        return;
    }
    names.push_back(name);
    imm_use_iterator position;
    use_operand_p use = nullptr;
    FOR_EACH_IMM_USE_FAST(use, position, name)
    {
        visit(USE_STMT(use), name);
    }
}

void pointer_flow::visit(gimple *use, tree name)
{
    switch (gimple_code(use)) {
    case GIMPLE_DEBUG:
    case GIMPLE_COND:
        break;
    case GIMPLE_RETURN:
        returned = true;
        break;
    case GIMPLE_PHI:
        follow(gimple_phi_result(use));
        break;
    case GIMPLE_ASSIGN:
        visit_assignment(as_a<gassign *>(use), name);
        break;
    case GIMPLE_CALL:
        visit_call(as_a<gcall *>(use), name);
        break;
    default:
        put_to_use = true;
    }
}

void pointer_flow::visit_assignment(gassign *use, tree name)
{
    tree target = gimple_assign_lhs(use);
    tree_code code = gimple_assign_rhs_code(use);
    if (TREE_CODE_CLASS(code) == tcc_comparison)
        return;
    if (gimple_store_p(use)) {
        tree base = get_base_address(target);
        if (gimple_assign_rhs1(use) == name && base && VAR_P(base) && is_global_var(base))
            kept_in_global = true;
        /* A wrapper may end a string that it has copied. */
        put_to_use |= TYPE_SIZE(TREE_TYPE(target)) != TYPE_SIZE(char_type_node);
    } else if (is_copy(use) || code == POINTER_PLUS_EXPR) {
        follow(target);
    } else {
        put_to_use = true;
    }
}

void pointer_flow::visit_call(gcall *use, tree name)
{
    bool is_first = gimple_call_num_args(use) > 0 && gimple_call_arg(use, 0) == name;
    if (is_first && returns_first_argument(use)) {
        follow(gimple_call_lhs(use));
        return;
    }
    put_to_use = true;
    const allocator *callee = allocator_called(use);
    if (is_first && callee && callee->releases())
        releasing_blocks.push_back(gimple_bb(use));
}

bool pointer_flow::taken_only_by_null(edge path) const
{
    if (!(path->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE)))
        return false;
    gimple *test = gsi_stmt(gsi_last_nondebug_bb(path->src));
    tree_code when_null = path->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR;
    return gimple_cond_code(test) == when_null && contains(names, gimple_cond_lhs(test)) &&
           integer_zerop(gimple_cond_rhs(test));
}

bool pointer_flow::freed_before_return() const
{
    if (releasing_blocks.empty() || returned)
        return false;
    std::vector<basic_block> alive = {gimple_bb(origin)};
    for (size_t i = 0; i < alive.size(); i++) {
        if (contains(releasing_blocks, alive[i]))
            continue;
        for (edge path : alive[i]->succs) {
            if ((path->flags & EDGE_COMPLEX) || taken_only_by_null(path))
                continue;
            /* An object that is alive when its site runs again is being collected. */
            if (path->dest == EXIT_BLOCK_PTR_FOR_FN(cfun) || path->dest == alive[0] ||
                alive.size() == MAX_BLOCKS)
                return false;
            if (!contains(alive, path->dest))
                alive.push_back(path->dest);
        }
    }
    /* Without this, a release that only an exception reaches would count. */
    return std::any_of(alive.begin(), alive.end(),
                       [this](basic_block block) { return contains(releasing_blocks, block); });
}

bool find_origins(tree pointer, std::vector<gcall *> *origins)
{
    std::vector<tree> seen;
    return trace_back(pointer, &seen, origins);
}
