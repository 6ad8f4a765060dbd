#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"
#include "plugin/rewrite/pointer_flow.h"
#include "plugin/rewrite/wrappers.h"

namespace
{

/* By DECL_UID. */
std::set<unsigned> inferred;
std::set<unsigned> retired;

bool is_named(tree function)
{
    const std::set<std::string> &names = arguments().wrappers;
    if (names.empty())
        return false;
    /* GCC's copies of a function have suffixes such as .constprop.0. */
    auto listed = [&](const char *name) { return names.count({name, strcspn(name, ".")}) > 0; };
    return listed(symbol_name(function)) ||
           (DECL_NAME(function) && listed(IDENTIFIER_POINTER(DECL_NAME(function))));
}

/* Functions such as fopen have the malloc attribute only to say that their result is unaliased. */
bool is_library_function(tree function)
{
    if (fndecl_built_in_p(function) || allocator_named(symbol_name(function)))
        return true;
    if (!DECL_EXTERNAL(function))
        return false;
    return DECL_ARTIFICIAL(function) ||
           (DECL_IN_SYSTEM_HEADER(function) &&
            !lookup_attribute("alloc_size", TYPE_ATTRIBUTES(TREE_TYPE(function))));
}

bool only_passes_on(gcall *call)
{
    return calls_allocator_or_wrapper(call) && !pointer_flow(call).put_to_use;
}

bool returns_fresh_allocation()
{
    if (!POINTER_TYPE_P(TREE_TYPE(TREE_TYPE(current_function_decl))))
        return false;
    std::vector<gcall *> origins;
    for (edge path : EXIT_BLOCK_PTR_FOR_FN(cfun)->preds) {
        gimple *last = gsi_stmt(gsi_last_nondebug_bb(path->src));
        greturn *leaving = last ? dyn_cast<greturn *>(last) : nullptr;
        tree result = leaving ? gimple_return_retval(leaving) : NULL_TREE;
        if (!result || !find_origins(result, &origins))
            return false;
    }
    return !origins.empty() && std::all_of(origins.begin(), origins.end(), only_passes_on);
}

} // namespace

bool is_wrapper(tree function)
{
    if (retired.count(DECL_UID(function)))
        return false;
    if (is_named(function))
        return !allocator_named(symbol_name(function));
    if (!DECL_IS_MALLOC(function) && !inferred.count(DECL_UID(function)))
        return false;
    return !is_library_function(function);
}

bool calls_allocator_or_wrapper(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    return callee && (allocator_called(call) || is_wrapper(callee));
}

void infer_wrapper()
{
    if (returns_fresh_allocation())
        inferred.insert(DECL_UID(current_function_decl));
}

void retire_wrapper()
{
    retired.insert(DECL_UID(current_function_decl));
}
