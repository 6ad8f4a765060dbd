/* Rewrites one allocation. The original call stays where it is, with its location and its
 * exception edge, and runs when nothing before it has produced an object:
 *
 *     the inline path                      -> done
 *     if (&runtime && (r = runtime(...)))  -> done
 *     the original call                    -> done
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/context_word.h"
#include "plugin/rewrite/inline_paths.h"
#include "plugin/rewrite/shortcut.h"
#include "plugin/rewrite/site.h"

namespace
{

/* The runtime's function for a site, with the arguments that precede the slot. */
struct replacement {
    const char *name;
    std::vector<tree> arguments;
};

replacement replacement_for(const site &allocation)
{
    auto argument = [&](unsigned i) { return gimple_call_arg(allocation.call, i); };
    switch (allocation.callee->kind) {
    case ALLOCATOR_MALLOC:
        return {"malloc_with_data", {argument(0)}};
    case ALLOCATOR_CALLOC:
        return {"calloc_with_data", {argument(0), argument(1)}};
    case ALLOCATOR_REALLOC:
        return {"realloc_with_data", {argument(0), argument(1)}};
    case ALLOCATOR_REALLOCARRAY:
        return {"reallocarray_with_data", {argument(0), argument(1), argument(2)}};
    case ALLOCATOR_MEMALIGN:
        return {"aligned_alloc_with_data", {argument(0), argument(1)}};
    case ALLOCATOR_POSIX_MEMALIGN:
        return {"aligned_alloc_with_data", {argument(1), argument(2)}};
    case ALLOCATOR_VALLOC:
        return {"aligned_alloc_with_data",
                {build_int_cst(size_type_node, TARGET_LARGEST_PAGE), argument(0)}};
    case ALLOCATOR_ALIGNED_NEW:
        return {"aligned_alloc_with_data", {argument(1), argument(0)}};
    case ALLOCATOR_STRDUP:
        return {"strdup_with_data", {argument(0)}};
    case ALLOCATOR_STRNDUP:
        return {"strndup_with_data", {argument(0), argument(1)}};
    default:
        gcc_unreachable();
    }
}

tree declare(const replacement &runtime)
{
    std::vector<tree> types;
    types.reserve(runtime.arguments.size() + 3);
    for (tree argument : runtime.arguments)
        types.push_back(POINTER_TYPE_P(TREE_TYPE(argument)) ? ptr_type_node : size_type_node);
    types.insert(types.end(), {ptr_type_node, long_unsigned_type_node, ptr_type_node});
    return runtime_function(runtime.name, ptr_type_node, types);
}

/* Returns the object, having sent every failure to the original call. */
tree call_runtime(code_builder &code, const site &allocation, tree slot, basic_block original)
{
    replacement runtime = replacement_for(allocation);
    tree function = declare(runtime);
    branch_if_absent(code, function, original);
    runtime.arguments.insert(runtime.arguments.end(),
                             {build_fold_addr_expr(slot),
                              build_int_cstu(long_unsigned_type_node, allocation.hint),
                              callee_address(allocation.call)});
    tree object = code.call(function, runtime.arguments);
    code.branch(EQ_EXPR, object, null_pointer_node, original, profile_probability::very_unlikely());
    return object;
}

} // namespace

std::vector<tree> size_factors(const gcall *call, const allocator &callee)
{
    switch (callee.kind) {
    case ALLOCATOR_MALLOC:
    case ALLOCATOR_VALLOC:
    case ALLOCATOR_ALIGNED_NEW:
        return {gimple_call_arg(call, 0)};
    case ALLOCATOR_REALLOC:
    case ALLOCATOR_MEMALIGN:
    case ALLOCATOR_SIZED_DELETE:
        return {gimple_call_arg(call, 1)};
    case ALLOCATOR_POSIX_MEMALIGN:
        return {gimple_call_arg(call, 2)};
    case ALLOCATOR_CALLOC:
        return {gimple_call_arg(call, 0), gimple_call_arg(call, 1)};
    case ALLOCATOR_REALLOCARRAY:
        return {gimple_call_arg(call, 1), gimple_call_arg(call, 2)};
    default:
        return {};
    }
}

bool constant_size(const gcall *call, const allocator &callee, uint64_t *size)
{
    const std::vector<tree> factors = size_factors(call, callee);
    *size = 1;
    for (tree factor : factors) {
        if (TREE_CODE(factor) != INTEGER_CST)
            return false;
        if (__builtin_mul_overflow(*size, TREE_INT_CST_LOW(factor), size))
            *size = UINT64_MAX;
    }
    return !factors.empty();
}

void rewrite_site(const site &allocation)
{
    tree slot = create_slot();
    bypass paths(allocation.call);
    code_builder code = paths.start();
    if (allocation.inline_path) {
        basic_block slow = code.new_block();
        paths.finish(code, emit_inline_allocation(code, allocation, slot, slow));
        code = code_builder(slow, gimple_location(allocation.call));
    }
    tree result = call_runtime(code, allocation, slot, paths.original());
    if (allocation.callee->kind == ALLOCATOR_POSIX_MEMALIGN) {
        tree place = code.load(gimple_call_arg(allocation.call, 0));
        code.store(memory_at(place, ptr_type_node), result);
        result = integer_zero_node;
    }
    paths.finish(code, result);
    paths.close();
}
