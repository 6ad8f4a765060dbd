#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/symbols.h"
#include "plugin/training/unit_record.h"
#include "runtime/abi.h"

namespace
{

/* The members of `struct training_unit`, which are laid out here for the target. */
enum member { START, SIZE, CELLS, COUNTDOWN, TICK, NEXT, MEMBERS };

tree record;
tree members[MEMBERS];

/* Copies of the integer types, which alias nothing of the program's. */
tree cell_type;
tree countdown_type;

tree unit_type()
{
    cell_type = keep_tree(build_distinct_type_copy(long_long_unsigned_type_node));
    countdown_type = keep_tree(build_distinct_type_copy(long_integer_type_node));
    const tree types[MEMBERS] = {
        pointer_sized_int_node, pointer_sized_int_node,       pointer_sized_int_node,
        pointer_sized_int_node, long_long_unsigned_type_node, ptr_type_node,
    };
    tree last = NULL_TREE;
    for (int i = 0; i < MEMBERS; i++) {
        members[i] = build_decl(BUILTINS_LOCATION, FIELD_DECL, NULL_TREE, types[i]);
        DECL_CHAIN(members[i]) = last;
        last = members[i];
    }
    /* -fpack-struct must not change the layout. */
    const unsigned alignment = maximum_field_alignment;
    const int packed = flag_pack_struct;
    maximum_field_alignment = flag_pack_struct = 0;
    tree type = make_node(RECORD_TYPE);
    finish_builtin_struct(type, "callsite_training_unit", last, NULL_TREE);
    maximum_field_alignment = alignment;
    flag_pack_struct = packed;
    return type;
}

void define_hook(char kind, const char *name)
{
    tree function = runtime_function(name, void_type_node, {ptr_type_node});
    tree address = build_fold_addr_expr(function);
    tree present = build2(NE_EXPR, boolean_type_node, address, build_zero_cst(TREE_TYPE(address)));
    tree call =
        build_call_expr(function, 1, fold_convert(ptr_type_node, build_fold_addr_expr(record)));
    /* The last priority that is reserved for the implementation, which gcov uses too. */
    cgraph_build_static_cdtor(kind, build3(COND_EXPR, void_type_node, present, call, NULL_TREE),
                              MAX_RESERVED_INIT_PRIORITY);
    /* GCC numbers such functions from 0 in each process, so under LTO the name may be that of one
     * which an earlier stage has made. */
    tree hook = cgraph_new_nodes.last()->decl;
    DECL_NAME(hook) = get_identifier((std::string(name) + ".hook").c_str());
    symtab->change_decl_assembler_name(hook, DECL_NAME(hook));
}

tree load_member(code_builder &code, member which)
{
    return code.load(
        build3(COMPONENT_REF, TREE_TYPE(members[which]), record, members[which], NULL_TREE));
}

tree reference_at(code_builder &code, tree type, tree address)
{
    tree pointer = build_pointer_type(type);
    tree reference = build2(MEM_REF, type, code.convert(pointer, address), build_zero_cst(pointer));
    TREE_THIS_NOTRAP(reference) = 1;
    return reference;
}

tree countdown_at(code_builder &code, tree place)
{
    const int space = POINTER_SIZE == 64 ? THREAD_ADDRESS_SPACE : ADDR_SPACE_GENERIC;
    return reference_at(code, build_qualified_type(countdown_type, ENCODE_QUAL_ADDR_SPACE(space)),
                        place);
}

/* Returns the place of the countdown, which is 0 unless the recorder is there. */
tree skip_unless_training(code_builder &code, basic_block done)
{
    tree place = load_member(code, COUNTDOWN);
    code.branch(EQ_EXPR, place, build_zero_cst(TREE_TYPE(place)), done,
                profile_probability::unlikely());
    return place;
}

gcall *emit_watch(code_builder &code, tree address, basic_block done)
{
    tree left = code.load(countdown_at(code, load_member(code, COUNTDOWN)));
    code.branch(GE_EXPR, left, build_int_cst(countdown_type, ABI_WATCHED_TURNS), done,
                profile_probability::very_likely());
    tree function = runtime_function("callsite_training_load", void_type_node, {ptr_type_node});
    code.branch_if_absent(function, done);
    code.call(function, {address});
    return as_a<gcall *>(code.last());
}

} // namespace

void define_training_unit()
{
    record = keep_tree(create_static_variable("Lcallsite_training", unit_type()));
    define_hook('I', "callsite_training_attach");
    define_hook('D', "callsite_training_detach");
    /* -fipa-pta runs next, and takes every function to be in SSA form. */
    symtab->process_new_functions();
}

bool may_be_instrumented(tree function)
{
    /* The last three allow no call, or none that clobbers registers. */
    for (const char *name :
         {"no_profile_instrument_function", "naked", "interrupt", "no_caller_saved_registers"})
        if (has_attribute(function, name) ||
            lookup_attribute(name, TYPE_ATTRIBUTES(TREE_TYPE(function))))
            return false;
    return record;
}

gcall *emit_count(edge path, location_t location, tree address, unsigned count, bool watched)
{
    basic_block done = path->dest;
    code_builder code(path, location);
    tree word = pointer_sized_int_node;
    tree offset = code.convert(word, address);
    offset = code.compute(MINUS_EXPR, word, offset, load_member(code, START));
    code.branch(GE_EXPR, offset, load_member(code, SIZE), done, profile_probability::unlikely());

    tree index = code.compute(RSHIFT_EXPR, word, offset, build_int_cst(word, ABI_CELL_SHIFT));
    tree distance =
        code.compute(MULT_EXPR, word, index, fold_convert(word, TYPE_SIZE_UNIT(cell_type)));
    tree place = code.compute(PLUS_EXPR, word, load_member(code, CELLS), distance);
    tree cell = reference_at(code, cell_type, place);
    tree value =
        code.compute(PLUS_EXPR, cell_type, code.load(cell), build_int_cst(cell_type, count));
    code.store(cell, code.compute(BIT_IOR_EXPR, cell_type, value, load_member(code, TICK)));
    gcall *report = watched ? emit_watch(code, address, done) : nullptr;
    code.jump(done);
    return report;
}

void emit_step(edge path, location_t location)
{
    basic_block done = path->dest;
    code_builder code(path, location);
    tree countdown = countdown_at(code, skip_unless_training(code, done));
    tree left = code.compute(PLUS_EXPR, countdown_type, code.load(countdown),
                             build_minus_one_cst(countdown_type));
    code.store(countdown, left);
    code.branch(GE_EXPR, left, build_zero_cst(countdown_type), done,
                profile_probability::very_likely());
    code.call(runtime_function("callsite_training_step", void_type_node, {}), {});
    code.jump(done);
}

void emit_call(edge path, location_t location, const char *name)
{
    basic_block done = path->dest;
    code_builder code(path, location);
    skip_unless_training(code, done);
    code.call(runtime_function(name, void_type_node, {}), {});
    code.jump(done);
}
