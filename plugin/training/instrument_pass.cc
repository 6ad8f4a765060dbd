/* Makes a training build count its accesses and keep time. This runs after all optimization of
 * GIMPLE, so that it sees the accesses that the finished program makes, and adds to each function:
 *
 *  1. a count before each group of accesses that may reach the heap, which now and then also
 *     reports a load;
 *  2. a step of the clock at the head of each loop, and on entry if the function may recurse;
 *  3. a flush of the profile before each call that ends the process without its exit handlers.
 *
 * They do nothing unless the recorder has filled in the translation unit's record.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/calls.h"
#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/symbols.h"
#include "plugin/training/accesses.h"
#include "plugin/training/call_table.h"
#include "plugin/training/passes.h"
#include "plugin/training/unit_record.h"

namespace
{

struct additions {
    std::vector<access_group> counts;
    std::vector<basic_block> loop_heads;
    std::vector<gcall *> endings;
    bool calls_program = false;
};

bool ends_process(const gcall *call)
{
    /* daemon ends the parent with an _exit of libc's own. */
    static const std::set<std::string> names = {
        "_exit",  "_Exit",  "execl",   "execle",   "execlp",  "execv",
        "execve", "execvp", "execvpe", "execveat", "fexecve", "daemon",
    };
    return names.count(public_callee(call));
}

/* A call would clobber a variable that the function has put in a register of its choice. */
bool has_register_variable()
{
    unsigned index = 0;
    tree variable = NULL_TREE;
    FOR_EACH_LOCAL_DECL(cfun, index, variable)
    {
        if (VAR_P(variable) && DECL_HARD_REGISTER(variable))
            return true;
    }
    return false;
}

bool is_loop_head(basic_block block)
{
    for (edge entry : block->preds)
        if (entry->flags & EDGE_DFS_BACK)
            return true;
    return false;
}

/* Nothing may precede setjmp in its block, nor the first statement of a block that stands for
 * every abnormal edge or receives one's registers. */
bool has_fixed_start(basic_block block)
{
    const gimple_stmt_iterator first = gsi_start_nondebug_after_labels_bb(block);
    const gcall *call = gsi_end_p(first) ? nullptr : dyn_cast<gcall *>(gsi_stmt(first));
    return call && bb_has_abnormal_pred(block) &&
           ((gimple_call_flags(call) & ECF_RETURNS_TWICE) ||
            gimple_call_internal_p(call, IFN_ABNORMAL_DISPATCHER) ||
            gimple_call_builtin_p(call, BUILT_IN_SETJMP_RECEIVER));
}

additions survey()
{
    additions found;
    for (gcall *call : function_calls()) {
        if (ends_process(call))
            found.endings.push_back(call);
        else if (!(gimple_call_flags(call) & (ECF_LEAF | ECF_NORETURN)))
            found.calls_program = true;
    }
    const bool may_step = !has_register_variable();
    mark_dfs_back_edges();
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, cfun)
    {
        if (has_fixed_start(block))
            continue;
        find_accesses(block, found.counts);
        if (may_step && is_loop_head(block))
            found.loop_heads.push_back(block);
    }
    return found;
}

void add_count(const access_group &group)
{
    gimple_stmt_iterator at = gsi_for_stmt(group.first);
    tree address =
        force_gimple_operand_gsi(&at, group.address, true, NULL_TREE, true, GSI_SAME_STMT);
    const source_frame load = load_frame(group.first);
    if (gcall *report = emit_count(edge_before(group.first), gimple_location(group.first), address,
                                   group.count, load.call))
        name_by_load(report, load);
}

location_t start_of(basic_block block)
{
    for (auto at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
         gsi_next_nondebug(&at))
        if (gimple_has_location(gsi_stmt(at)))
            return gimple_location(gsi_stmt(at));
    return DECL_SOURCE_LOCATION(current_function_decl);
}

void add_step(basic_block block)
{
    const location_t location = start_of(block);
    emit_step(edge_at_start(block), location);
}

bool emits_functions()
{
    /* Under LTO the code comes from the link's last stage, unless the object is fat. */
    if (seen_error() || flag_wpa || (flag_generate_lto && !flag_fat_lto_objects) ||
        flag_incremental_link == INCREMENTAL_LINK_LTO)
        return false;
    return symtab->first_defined_function();
}

} // namespace

void start_training_unit()
{
    if (!emits_functions())
        return;
    define_training_unit();
    /* The recorder follows stacks by their unwind tables. */
    flag_unwind_tables = 1;
}

void instrument_function()
{
    if (!may_be_instrumented(current_function_decl))
        return;
    const additions found = survey();
    /* A function that touches nothing adds no time that matters, however deep it recurses. */
    const bool times_entry = found.calls_program && !found.counts.empty();
    if (dump_file)
        fprintf(dump_file, "%zu counts, %zu steps, %zu flushes\n", found.counts.size(),
                found.loop_heads.size() + times_entry, found.endings.size());

    for (const access_group &group : found.counts)
        add_count(group);
    for (gcall *call : found.endings)
        emit_call(edge_before(call), gimple_location(call), "callsite_training_flush");
    for (basic_block head : found.loop_heads)
        add_step(head);
    if (times_entry)
        add_step(split_edge(single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun))));
}
