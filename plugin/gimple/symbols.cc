#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/symbols.h"

namespace
{

/* A weak declaration would weaken the unit's own references to the name, or its definition. */
bool unit_needs_symbol(tree name)
{
    symtab_node *node = symtab_node::get_for_asmname(name);
    return node && !DECL_WEAK(node->decl);
}

tree declare_function(const char *name, tree type)
{
    tree decl = build_fn_decl(name, type);
    DECL_SOURCE_LOCATION(decl) = BUILTINS_LOCATION;
    DECL_IGNORED_P(decl) = 1;
    DECL_VISIBILITY(decl) = VISIBILITY_DEFAULT;
    DECL_VISIBILITY_SPECIFIED(decl) = 1;
    SET_DECL_ASSEMBLER_NAME(decl, DECL_NAME(decl));
    return keep_tree(decl);
}

tree declare_runtime_function(const char *name, tree type)
{
    tree decl = declare_function(name, type);
    prepend_attribute(decl, "leaf");
    avoid_plt(decl);
    if (!unit_needs_symbol(DECL_NAME(decl)))
        declare_weak(decl);
    return decl;
}

/* The assembler's directives that give the labels below their meaning. */
std::string directives;

std::string new_label(const char *prefix)
{
    static unsigned count;
    char label[64];
    ASM_GENERATE_INTERNAL_LABEL(label, prefix, count++);
    return label;
}

/* GCC takes a label that has its star for a place in this binary, which another library's function
 * is not. */
tree declare_label(const char *directive, const char *target)
{
    const std::string label = new_label("Lcallsite_name");
    tree decl = declare_function(label.c_str() + (label[0] == '*'),
                                 build_function_type_list(void_type_node, NULL_TREE));
    directives += std::string("\t") + directive + " " + symbol_name(decl) + ", " + target + "\n";
    return decl;
}

tree define_variable(const char *name, tree type)
{
    tree variable = build_decl(BUILTINS_LOCATION, VAR_DECL, get_identifier(name), type);
    TREE_THIS_VOLATILE(variable) = TREE_SIDE_EFFECTS(variable) = TYPE_VOLATILE(type);
    SET_DECL_ASSEMBLER_NAME(variable, DECL_NAME(variable));
    TREE_STATIC(variable) = 1;
    TREE_ADDRESSABLE(variable) = 1;
    TREE_USED(variable) = 1;
    DECL_ARTIFICIAL(variable) = 1;
    DECL_IGNORED_P(variable) = 1;
    return variable;
}

} // namespace

const char *symbol_name(tree decl)
{
    const char *name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(decl));
    return name + (*name == '*');
}

/* A builtin and the program's definition are two declarations with one name. */
bool unit_defines(tree name)
{
    for (symtab_node *node = symtab_node::get_for_asmname(name); node;
         node = node->next_sharing_asm_name) {
        if (!DECL_EXTERNAL(node->decl) || node->in_other_partition)
            return true;
    }
    return false;
}

bool has_attribute(tree function, const char *name)
{
    return lookup_attribute(name, DECL_ATTRIBUTES(function));
}

/* Declarations share the tails of their lists, so this changes only the head. */
void prepend_attribute(tree function, const char *name, tree value)
{
    DECL_ATTRIBUTES(function) = tree_cons(get_identifier(name), value, DECL_ATTRIBUTES(function));
}

tree keep_tree(tree node)
{
    static tree kept;
    static const ggc_root_tab roots[] = {
        {&kept, 1, sizeof(tree), &gt_ggc_mx_tree_node, &gt_pch_nx_tree_node},
        LAST_GGC_ROOT_TAB,
    };
    if (!kept)
        ggc_register_root_tab(roots);
    kept = tree_cons(NULL_TREE, node, kept);
    return node;
}

tree runtime_function(const char *name, tree result, std::vector<tree> parameters)
{
    static std::map<std::string, tree> declared;
    tree &decl = declared[name];
    if (!decl) {
        decl = declare_runtime_function(
            name, build_function_type_array(result, parameters.size(), parameters.data()));
    }
    return decl;
}

tree weak_reference(const char *name)
{
    static std::map<std::string, tree> declared;
    tree &decl = declared[name];
    if (!decl) {
        decl = declare_label(".weakref", name);
        avoid_plt(decl);
    }
    return decl;
}

tree local_reference(tree function)
{
    tree decl = declare_label(".set", symbol_name(function));
    TREE_PUBLIC(decl) = 0;
    return decl;
}

void write_references()
{
    if (!directives.empty())
        fputs(directives.c_str(), asm_out_file);
}

tree unused_declaration(const char *name)
{
    static std::map<std::string, tree> declared;
    tree &decl = declared[name];
    if (!decl)
        decl = declare_function(name, build_varargs_function_type_list(ptr_type_node, NULL_TREE));
    return decl;
}

void avoid_plt(tree function)
{
    if (!has_attribute(function, "noplt"))
        prepend_attribute(function, "noplt");
}

tree callee_address(gcall *call)
{
    /* Any other way to take it would give a non-PIE program a stub that every library shares. */
    avoid_plt(gimple_call_fndecl(call));
    return build_fold_addr_expr(gimple_call_fndecl(call));
}

tree create_static_variable(const char *prefix, tree type)
{
    tree variable = define_variable(new_label(prefix).c_str(), type);
    varpool_node::add(variable);
    return variable;
}

tree binary_wide_word(const std::string &name, unsigned initial)
{
    static std::map<std::string, tree> defined;
    tree &variable = defined[name];
    if (!variable) {
        tree type = pointer_sized_int_node;
        variable = keep_tree(
            define_variable(name.c_str(), build_qualified_type(type, TYPE_QUAL_VOLATILE)));
        DECL_INITIAL(variable) = build_int_cst(type, initial);
        DECL_VISIBILITY(variable) = VISIBILITY_HIDDEN;
        DECL_VISIBILITY_SPECIFIED(variable) = 1;
        make_decl_one_only(variable, DECL_ASSEMBLER_NAME(variable));
        varpool_node::add(variable);
    }
    return variable;
}

tree create_slot(unsigned words)
{
    tree type = words == 1 ? ptr_type_node : build_array_type_nelts(ptr_type_node, words);
    tree slot =
        create_static_variable("Lcallsite_slot", build_qualified_type(type, TYPE_QUAL_VOLATILE));
    /* GCC would pad an array to suit vector instructions. */
    DECL_USER_ALIGN(slot) = words > 1;
    return slot;
}
