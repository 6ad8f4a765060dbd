/* Rewrites one allocation. The original call stays where it is, with its location and its
 * exception edge, and runs when nothing before it has produced an object:
 *
 *     for a hook, the test of its pointer
 *     the inline path                      -> done
 *     if (&runtime && (r = runtime(...)))  -> done
 *     the original call                    -> done
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"
#include "plugin/rewrite/hooks.h"
#include "plugin/rewrite/inline_paths.h"
#include "plugin/rewrite/shortcut.h"
#include "plugin/rewrite/site.h"
#include "runtime/abi.h"

namespace
{

/* In the order of allocator_kind. */
const char *const runtime_names[] = {
    "malloc_with_data",        "calloc_with_data", "realloc_with_data", "reallocarray_with_data",
    "aligned_alloc_with_data", "strdup_with_data", "strndup_with_data",
};
static_assert(ARRAY_SIZE(runtime_names) == ALLOCATOR_FREE);

/* Returns the object, having sent every failure to `original`. */
tree call_runtime(code_builder &code, gcall *call, tree callee, tree slot, unsigned long hint,
                  basic_block original)
{
    const allocator_kind kind = allocator_called(call)->kind;
    std::vector<tree> values = allocator_arguments(call, "a");
    if (kind == ALLOCATOR_ALIGNED && values.empty())
        values.push_back(build_int_cst(size_type_node, TARGET_LARGEST_PAGE));
    for (tree value : allocator_arguments(call, "osl"))
        values.push_back(value);

    std::vector<tree> types(values.size());
    for (size_t i = 0; i < values.size(); i++)
        types[i] = POINTER_TYPE_P(TREE_TYPE(values[i])) ? ptr_type_node : size_type_node;
    types.insert(types.end(), {ptr_type_node, long_unsigned_type_node, ptr_type_node});
    tree function = runtime_function(runtime_names[kind], ptr_type_node, types);

    code.branch_if_absent(function, original);
    values.insert(values.end(), {build_fold_addr_expr(slot),
                                 build_int_cstu(long_unsigned_type_node, hint), callee});
    tree object = code.call(function, values);
    code.branch(EQ_EXPR, object, null_pointer_node, original, profile_probability::very_unlikely());
    return object;
}

} // namespace

void rewrite_site(gcall *call, unsigned long hint, bool inline_path,
                  const std::vector<tree> &wrapper_words)
{
    ASSERT(!shortcut_obstacle(call));
    tree slot = create_slot(inline_path ? 1 + LIST_SLOT_WORDS : 1);
    if (inline_path)
        hint |= HINT_LIST_SLOT;
    const hook_call hook(call); /* The shortcuts will change what the call looks like. */
    shortcuts paths(call);
    code_builder code = paths.start();
    gcall *allocation = allocator_called(call) ? call : hook.emit_test(code);
    tree callee = allocation == call ? callee_address(call)
                                     : build_fold_addr_expr(hook.allocator_reference());
    ASSERT(!allocator_called(allocation)->releases());
    if (inline_path) {
        basic_block slow = code.new_block();
        paths.finish(code, emit_inline_allocation(code, allocation, hint, slot, slow));
        code.move_to(slow);
    }
    tree result = call_runtime(code, allocation, callee, slot, hint, gimple_bb(call));
    for (tree word : wrapper_words)
        emit_enrolment(code, word);
    for (tree place : allocator_arguments(allocation, "r")) {
        code.store(memory_at(code.load(place), ptr_type_node), result);
        result = integer_zero_node;
    }
    paths.finish(code, result);
    paths.close();
}
