/* Keeps the frames that tail calls would hide from the recorder, without letting a loop of tail
 * calls fill the stack.
 *
 * A call that cannot lead back here becomes an ordinary one. Any other is made both ways, and the
 * recorder chooses each time.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/context_word.h"
#include "plugin/gimple/symbols.h"
#include "plugin/training/passes.h"
#include "plugin/training/unit_record.h"

namespace
{

/* Of each kind, on the supported target that has the fewest. */
const unsigned ARGUMENT_REGISTERS = 6;

bool is_floating_word(tree type)
{
    return SCALAR_FLOAT_TYPE_P(type) && TYPE_PRECISION(type) <= BITS_PER_WORD;
}

bool passes_only_registers(const gcall *call)
{
    unsigned words = aggregate_value_p(gimple_call_return_type(call), gimple_call_fntype(call));
    unsigned floating = 0;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
        tree type = TREE_TYPE(gimple_call_arg(call, i));
        if (is_floating_word(type))
            floating++;
        else if (SCALAR_INT_MODE_P(TYPE_MODE(type)) && !TYPE_PACKED(type))
            words += CEIL(int_size_in_bytes(type), UNITS_PER_WORD);
        else
            return false;
    }
    return words <= ARGUMENT_REGISTERS && floating <= ARGUMENT_REGISTERS;
}

/* An upper bound on the stack that the arguments take, with their padding. */
unsigned long pushed_bytes(const gcall *call)
{
    if (passes_only_registers(call))
        return 0;
    unsigned long bytes = PREFERRED_STACK_BOUNDARY / BITS_PER_UNIT + UNITS_PER_WORD;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
        tree type = TREE_TYPE(gimple_call_arg(call, i));
        /* An object of variable size is passed by its address. */
        bytes += ROUND_UP(MAX(int_size_in_bytes(type), 1), UNITS_PER_WORD);
        if (TYPE_ALIGN_UNIT(type) > UNITS_PER_WORD)
            bytes += TYPE_ALIGN_UNIT(type);
    }
    return bytes;
}

void ask_recorder(gcall *call)
{
    const location_t location = gimple_location(call);
    tree word = long_unsigned_type_node;
    tree keep_frame = runtime_function("callsite_training_keep_frame", build_pointer_type(word),
                                       {const_ptr_type_node, size_type_node});
    basic_block tail = split_off_tail_call(call);
    code_builder before(edge_before(call), location);
    before.branch_if_absent(keep_frame, tail);
    tree frame = before.call(builtin_decl_explicit(BUILT_IN_DWARF_CFA), {});
    tree entry =
        before.call(keep_frame, {frame, build_int_cstu(size_type_node, pushed_bytes(call))});
    before.branch(EQ_EXPR, entry, build_zero_cst(TREE_TYPE(entry)), tail,
                  profile_probability::unlikely());
    before.jump(gimple_bb(call));

    code_builder(edge_after(call)->src, location)
        .store(memory_at(entry, word), build_zero_cst(word));
}

} // namespace

void keep_tail_callers()
{
    const bool may_ask =
        may_be_instrumented(current_function_decl) && builtin_decl_explicit_p(BUILT_IN_DWARF_CFA);
    for (gcall *call : function_calls()) {
        if (!gimple_call_tail_p(call) || context_word_obstacle(call))
            continue;
        if (gimple_call_flags(call) & (ECF_LEAF | ECF_NORETURN) || allocator_called(call))
            gimple_call_set_tail(call, false);
        else if (may_ask)
            ask_recorder(call);
    }
}
