/* Puts a prefetch before each load that walked steadily through memory in training.
 *
 * A pool lays out objects in the order of their allocation, and programs tend to visit them in that
 * order or its reverse. The processor cannot see that through a pointer. A prefetch never faults,
 * so a wrong one costs only time.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/inline_stack.h"
#include "plugin/gimple/code_builder.h"
#include "plugin/gimple/references.h"
#include "plugin/notes/remarks.h"
#include "plugin/notes/site_notes.h"
#include "plugin/rewrite/passes.h"

namespace
{

const int LINE_SIZE = 64;

struct planned_load {
    gimple *statement;
    source_frame source;

    library::prefetch prefetch() const
    {
        return source.call->plan.prefetch;
    }

    tree pointer() const
    {
        return TREE_OPERAND(dereference_in(loaded_reference(statement)), 0);
    }
};

std::vector<planned_load> find_planned_loads()
{
    std::vector<planned_load> found;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, cfun)
    {
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            const source_frame source = load_frame(gsi_stmt(at));
            if (source.call && source.call->plan.prefetch.lines)
                found.push_back({gsi_stmt(at), source});
        }
    }
    return found;
}

/* Loads of one block are found in their order. */
bool covers(const planned_load &first, const planned_load &second)
{
    basic_block before = gimple_bb(first.statement), after = gimple_bb(second.statement);
    return first.pointer() == second.pointer() &&
           (first.prefetch().distance < 0) == (second.prefetch().distance < 0) &&
           (before == after ? &first < &second : dominated_by_p(CDI_DOMINATORS, after, before));
}

/* Whether `pointer` goes down one of several links in a loop that stores nothing. The last nodes of
 * a search lie close together, which looks like a walk, but it never gets further than that. */
bool descends_in_search(tree pointer)
{
    gphi *start = dyn_cast<gphi *>(SSA_NAME_DEF_STMT(pointer));
    if (!start || get_virtual_phi(gimple_bb(start)))
        return false;
    std::set<tree> values = {pointer};
    std::vector<tree> waiting = {pointer}, loads;
    const auto reach = [&](tree value) {
        if (TREE_CODE(value) == SSA_NAME && values.insert(value).second)
            waiting.push_back(value);
    };
    while (!waiting.empty()) {
        gimple *origin = SSA_NAME_DEF_STMT(waiting.back());
        waiting.pop_back();
        if (tree reference = loaded_reference(origin)) {
            loads.push_back(reference);
        } else if (gphi *phi = dyn_cast<gphi *>(origin)) {
            for (unsigned i = 0; i < gimple_phi_num_args(phi); i++)
                reach(gimple_phi_arg_def(phi, i));
        }
    }
    std::set<std::string> links;
    for (tree reference : loads) {
        if (values.count(TREE_OPERAND(dereference_in(reference), 0)))
            links.insert(member_name(reference));
    }
    return links.size() > 1;
}

const char *obstacle_to(const planned_load &load, const std::vector<planned_load> &all)
{
    if (!optimize || optimize_debug || optimize_size)
        return "the function is not optimized for speed";
    if (!builtin_decl_explicit_p(BUILT_IN_PREFETCH))
        return "the language has none";
    if (TREE_CODE(load.pointer()) != SSA_NAME)
        return "it reads a variable";
    if (descends_in_search(load.pointer()))
        return "it searches a tree";
    for (const planned_load &other : all) {
        if (covers(other, load))
            return "an earlier load through that pointer has one";
    }
    return nullptr;
}

/* The address is worked out as an integer, for it lies outside the object. */
void emit_prefetch(const planned_load &load)
{
    gimple_stmt_iterator at = gsi_for_stmt(load.statement);
    tree word = pointer_sized_int_node;
    const library::prefetch prefetch = load.prefetch();
    const int step = prefetch.distance < 0 ? -LINE_SIZE : LINE_SIZE;
    for (int line = 0; line < prefetch.lines; line++) {
        tree ahead = fold_build2(PLUS_EXPR, word, address_of(loaded_reference(load.statement)),
                                 build_int_cst(word, prefetch.distance + line * step));
        gimple_seq code = nullptr;
        tree address =
            force_gimple_operand(fold_convert(ptr_type_node, ahead), &code, true, nullptr);
        gimple_seq_add_stmt(
            &code, gimple_build_call(builtin_decl_explicit(BUILT_IN_PREFETCH), 1, address));
        insert_before(&at, code);
    }
}

} // namespace

void add_prefetches()
{
    const std::vector<planned_load> loads = find_planned_loads();
    if (loads.empty())
        return;
    calculate_dominance_info(CDI_DOMINATORS);
    std::vector<const planned_load *> accepted;
    for (const planned_load &load : loads) {
        const char *member = load.source.function->text(load.source.call->callee);
        const std::string name = *member ? std::string("->") + member : "*";
        if (const char *obstacle = obstacle_to(load, loads)) {
            remark(REMARK_REFUSAL, load.statement, "no prefetch for the load of %s: %s",
                   name.c_str(), obstacle);
            continue;
        }
        const library::prefetch prefetch = load.prefetch();
        remark(REMARK_ACTION, load.statement,
               "prefetch of %u line%s at %+d bytes for the load of %s", prefetch.lines,
               prefetch.lines == 1 ? "" : "s", prefetch.distance, name.c_str());
        note_prefetch(load.statement, name, prefetch.distance);
        accepted.push_back(&load);
    }
    for (const planned_load *load : accepted)
        emit_prefetch(*load);
}
