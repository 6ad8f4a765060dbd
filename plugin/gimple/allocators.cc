#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/gimple/symbols.h"

namespace
{

const allocator allocators[] = {
    {"malloc", "malloc", ALLOCATOR_MALLOC, "s"},
    {"calloc", "calloc", ALLOCATOR_CALLOC, "ss"},
    {"realloc", "realloc", ALLOCATOR_REALLOC, "ps"},
    {"reallocarray", "reallocarray", ALLOCATOR_REALLOCARRAY, "pss"},
    {"aligned_alloc", "aligned_alloc", ALLOCATOR_MEMALIGN, "ss"},
    {"memalign", "memalign", ALLOCATOR_MEMALIGN, "ss"},
    {"posix_memalign", "posix_memalign", ALLOCATOR_POSIX_MEMALIGN, "pss"},
    {"valloc", "valloc", ALLOCATOR_VALLOC, "s"},
    {"strdup", "strdup", ALLOCATOR_STRDUP, "p"},
    {"strndup", "strndup", ALLOCATOR_STRNDUP, "ps"},
    {"free", "free", ALLOCATOR_FREE, "p"},
    {"_Znw#", "new", ALLOCATOR_MALLOC, "s"},
    {"_Zna#", "new[]", ALLOCATOR_MALLOC, "s"},
    {"_Znw#RKSt9nothrow_t", "nothrow new", ALLOCATOR_MALLOC, "sp"},
    {"_Zna#RKSt9nothrow_t", "nothrow new[]", ALLOCATOR_MALLOC, "sp"},
    {"_Znw#St11align_val_t", "aligned new", ALLOCATOR_ALIGNED_NEW, "ss"},
    {"_Zna#St11align_val_t", "aligned new[]", ALLOCATOR_ALIGNED_NEW, "ss"},
    {"_Znw#St11align_val_tRKSt9nothrow_t", "aligned nothrow new", ALLOCATOR_ALIGNED_NEW, "ssp"},
    {"_Zna#St11align_val_tRKSt9nothrow_t", "aligned nothrow new[]", ALLOCATOR_ALIGNED_NEW, "ssp"},
    {"_ZdlPv", "delete", ALLOCATOR_FREE, "p"},
    {"_ZdaPv", "delete[]", ALLOCATOR_FREE, "p"},
    {"_ZdlPv#", "sized delete", ALLOCATOR_SIZED_DELETE, "ps"},
    {"_ZdaPv#", "sized delete[]", ALLOCATOR_SIZED_DELETE, "ps"},
    {"_ZdlPvSt11align_val_t", "aligned delete", ALLOCATOR_ALIGNED_DELETE, "ps"},
    {"_ZdaPvSt11align_val_t", "aligned delete[]", ALLOCATOR_ALIGNED_DELETE, "ps"},
    {"_ZdlPv#St11align_val_t", "aligned delete", ALLOCATOR_ALIGNED_DELETE, "pss"},
    {"_ZdaPv#St11align_val_t", "aligned delete[]", ALLOCATOR_ALIGNED_DELETE, "pss"},
};

bool symbol_matches(const char *pattern, const char *symbol)
{
    for (; *pattern; pattern++, symbol++) {
        bool is_size = *symbol == 'm' || *symbol == 'j';
        if (*pattern == '#' ? !is_size : *pattern != *symbol)
            return false;
    }
    return !*symbol;
}

bool is_plain_pointer(tree type)
{
    return POINTER_TYPE_P(type) && ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(type)));
}

bool is_size(tree type)
{
    return INTEGRAL_TYPE_P(type) && TYPE_PRECISION(type) == TYPE_PRECISION(size_type_node);
}

bool call_fits(const gcall *call, const allocator &callee)
{
    if (gimple_call_num_args(call) != strlen(callee.parameters))
        return false;
    for (unsigned i = 0; callee.parameters[i]; i++) {
        tree type = TREE_TYPE(gimple_call_arg(call, i));
        if (!(callee.parameters[i] == 'p' ? is_plain_pointer(type) : is_size(type)))
            return false;
    }
    tree result = gimple_call_lhs(call);
    if (!result)
        return true;
    if (callee.kind == ALLOCATOR_POSIX_MEMALIGN)
        return INTEGRAL_TYPE_P(TREE_TYPE(result));
    return !callee.releases() && is_plain_pointer(TREE_TYPE(result));
}

} // namespace

const allocator *allocator_named(const char *symbol)
{
    /* Most calls in C++ are to other mangled names. */
    if (symbol[0] == '_' && (symbol[1] != 'Z' || (symbol[2] != 'n' && symbol[2] != 'd')))
        return nullptr;
    for (const allocator &known : allocators) {
        if (symbol_matches(known.symbol, symbol))
            return &known;
    }
    return nullptr;
}

const allocator *allocator_called(const gcall *call)
{
    tree callee = gimple_call_fndecl(call);
    if (!callee || !TREE_PUBLIC(callee))
        return nullptr;
    const allocator *found = allocator_named(symbol_name(callee));
    return found && call_fits(call, *found) ? found : nullptr;
}
