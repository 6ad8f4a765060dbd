#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/remarks.h"
#include "plugin/rewrite/plain_wrappers.h"

namespace
{

const unsigned LONGEST_PATH = 8;

/* Compiled files of all releases meet in one link, so what a name promises must never change. */
const struct {
    const char *kinds; /* `p` for a pointer, `n` for a number. */
    const char *roles;
    const char *allocator;
} shapes[] = {
    {"n", "s", "malloc"},      {"np", "s-", "malloc"},      {"nn", "ss", "calloc"},
    {"pnn", "-ss", "calloc"},  {"pn", "os", "realloc"},     {"pnp", "os-", "realloc"},
    {"ppn", "-os", "realloc"}, {"ppnn", "-o-s", "realloc"},
};

/* Not 0, which a null hook would equal. */
const unsigned NO_WRAPPER = 1;

char type_letter(tree type)
{
    if (POINTER_TYPE_P(type))
        return ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(type))) ? 'p' : '?';
    if (TREE_CODE(type) != INTEGER_TYPE)
        return '?';
    if (TYPE_PRECISION(type) == TYPE_PRECISION(size_type_node))
        return TYPE_UNSIGNED(type) ? 'm' : 'l';
    if (TYPE_PRECISION(type) == TYPE_PRECISION(integer_type_node))
        return TYPE_UNSIGNED(type) ? 'j' : 'i';
    return '?';
}

/* Follows the one path that the current function takes for a new object, when its sizes are above
 * 0 and `call` succeeds. */
class success_path
{
  public:
    success_path(const wrapper_shape &shape, gcall *call) : shape(shape), call(call)
    {
        const char *role = shape.roles;
        for (tree at = DECL_ARGUMENTS(current_function_decl); at; at = DECL_CHAIN(at), role++) {
            tree value = is_gimple_reg(at) ? ssa_default_def(cfun, at) : NULL_TREE;
            if (*role == 's')
                sizes.push_back(value);
            if (value && *role != '-')
                origins[value] = *role == 'o' ? null_pointer_node : value;
        }
    }

    bool only_allocates()
    {
        edge path = single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun));
        for (unsigned blocks = 0; path && blocks < LONGEST_PATH; blocks++) {
            gimple *last = cross(path);
            if (greturn *leaving = last ? dyn_cast<greturn *>(last) : nullptr)
                return object && origin_of(gimple_return_retval(leaving)) == object;
            if (refuted)
                break;
            gcond *test = last ? dyn_cast<gcond *>(last) : nullptr;
            path = test ? edge_taken(test) : find_fallthru_edge(path->dest->succs);
        }
        return false;
    }

  private:
    /* A size parameter, the object, or the null pointer; or null for anything else. */
    tree origin_of(tree value) const
    {
        if (value && POINTER_TYPE_P(TREE_TYPE(value)) && integer_zerop(value))
            return null_pointer_node;
        const auto found = origins.find(value);
        return found == origins.end() ? NULL_TREE : found->second;
    }

    /* Returns the return or the test that ends the block, if it gets there. */
    gimple *cross(edge path)
    {
        std::map<tree, tree> merged;
        for (auto at = gsi_start_phis(path->dest); !gsi_end_p(at); gsi_next(&at))
            merged[gimple_phi_result(at.phi())] = origin_of(PHI_ARG_DEF_FROM_EDGE(at.phi(), path));
        for (const auto &[name, origin] : merged)
            origins[name] = origin;
        for (auto at = gsi_start_nondebug_after_labels_bb(path->dest); !gsi_end_p(at) && !refuted;
             gsi_next_nondebug(&at)) {
            gimple *statement = gsi_stmt(at);
            if (is_a<greturn *>(statement) || is_a<gcond *>(statement))
                return statement;
            refuted = !(statement == call ? allocates_as_asked() : keeps_value(statement));
        }
        return nullptr;
    }

    bool keeps_value(gimple *statement)
    {
        if (!gimple_assign_ssa_name_copy_p(statement) && !gimple_assign_cast_p(statement))
            return gimple_code(statement) == GIMPLE_PREDICT || gimple_nop_p(statement);
        tree to = gimple_assign_lhs(statement), from = gimple_assign_rhs1(statement);
        const char to_type = type_letter(TREE_TYPE(to)), from_type = type_letter(TREE_TYPE(from));
        origins[to] = origin_of(from);
        return TREE_CODE(to) == SSA_NAME && origin_of(from) &&
               (to_type == from_type || (to_type == 'm' && from_type != 'p'));
    }

    bool allocates_as_asked()
    {
        std::vector<tree> given = allocator_arguments(call, "s");
        std::vector<tree> old = allocator_arguments(call, "o");
        for (tree &size : given)
            size = origin_of(size);
        if (object || strcmp(allocator_called(call)->symbol, shape.allocator) != 0 ||
            given != sizes || std::count(given.begin(), given.end(), NULL_TREE) ||
            (!old.empty() && origin_of(old[0]) != null_pointer_node))
            return false;
        object = gimple_call_lhs(call);
        origins[object] = object;
        return object && TREE_CODE(object) == SSA_NAME;
    }

    edge edge_taken(gcond *test) const
    {
        tree tested = origin_of(gimple_cond_lhs(test));
        const tree_code code = gimple_cond_code(test);
        const bool is_sign_test = (code == GT_EXPR || code == LE_EXPR) && tested != object;
        if (!tested || !integer_zerop(gimple_cond_rhs(test)) ||
            (code != NE_EXPR && code != EQ_EXPR && !is_sign_test))
            return nullptr;
        edge if_true = nullptr, if_false = nullptr;
        extract_true_false_edges_from_block(gimple_bb(test), &if_true, &if_false);
        const bool holds_unless_zero = code == NE_EXPR || code == GT_EXPR;
        return holds_unless_zero == (tested != null_pointer_node) ? if_true : if_false;
    }

    const wrapper_shape &shape;
    gcall *call;
    std::vector<tree> sizes;
    std::map<tree, tree> origins;
    tree object = NULL_TREE;
    bool refuted = false;
};

/* Its code must be this unit's, whole, and all that a call of it does. */
bool may_be_skipped(tree function)
{
    for (const char *name : {"noipa", "naked", "patchable_function_entry", "target_clones"}) {
        if (has_attribute(function, name))
            return false;
    }
    return !DECL_WEAK(function) && !DECL_COMDAT_GROUP(function) && !DECL_STATIC_CHAIN(function) &&
           !stdarg_p(TREE_TYPE(function)) && !profile_flag && !flag_patchable_function_entry;
}

} // namespace

bool wrapper_shape::is_standard() const
{
    return !strchr(roles, '-') && types.find_first_not_of("pm") == std::string::npos;
}

wrapper_shape shape_of(tree result, const std::vector<tree> &parameters)
{
    std::string types, kinds;
    for (tree type : parameters) {
        types += type_letter(type);
        kinds += strchr("p?", types.back()) ? types.back() : 'n';
    }
    for (const auto &shape : shapes) {
        if (kinds == shape.kinds && type_letter(result) == 'p' && VOID_TYPE_P(TREE_TYPE(result)))
            return {shape.roles, shape.allocator, types};
    }
    return {};
}

tree plain_wrapper_word(const wrapper_shape &shape, tree function)
{
    const std::string suffix = function ? std::string(".") + symbol_name(function) : "";
    return binary_wide_word("callsite.wrapper." + shape.types + suffix, NO_WRAPPER);
}

std::vector<tree> words_if_plain_wrapper(gcall *call)
{
    tree function = current_function_decl;
    const bool through_pointers = cgraph_node::get(function)->address_taken;
    const bool directly = TREE_PUBLIC(function) && arguments().profile;
    std::vector<tree> parameters, words;
    for (tree at = DECL_ARGUMENTS(function); at; at = DECL_CHAIN(at))
        parameters.push_back(TREE_TYPE(at));
    const wrapper_shape shape = shape_of(TREE_TYPE(TREE_TYPE(function)), parameters);
    if (!(through_pointers || directly) || !shape.roles || !may_be_skipped(function) ||
        !success_path(shape, call).only_allocates())
        return words;
    remark(REMARK_ACTION, call, "%s is a plain wrapper, which its callers may skip",
           fndecl_name(function));
    if (through_pointers)
        words.push_back(plain_wrapper_word(shape));
    if (directly)
        words.push_back(plain_wrapper_word(shape, function));
    return words;
}

void emit_enrolment(code_builder &code, tree word)
{
    basic_block done = code.new_block();
    code.branch(NE_EXPR, code.load(word), build_int_cst(pointer_sized_int_node, NO_WRAPPER), done,
                profile_probability::very_likely());
    code.store(word, code.address_of_function(local_reference(current_function_decl)));
    code.jump(done);
    code.move_to(done);
}
