#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/symbols.h"

namespace
{

const allocator allocators[] = {
    {"malloc", "malloc", ALLOCATOR_MALLOC, "s"},
    {"calloc", "calloc", ALLOCATOR_CALLOC, "ss"},
    {"realloc", "realloc", ALLOCATOR_REALLOC, "os"},
    {"reallocarray", "reallocarray", ALLOCATOR_REALLOCARRAY, "oss"},
    {"aligned_alloc", "aligned_alloc", ALLOCATOR_ALIGNED, "as"},
    {"memalign", "memalign", ALLOCATOR_ALIGNED, "as"},
    {"posix_memalign", "posix_memalign", ALLOCATOR_ALIGNED, "ras"},
    {"valloc", "valloc", ALLOCATOR_ALIGNED, "s"},
    {"strdup", "strdup", ALLOCATOR_STRDUP, "o"},
    {"strndup", "strndup", ALLOCATOR_STRNDUP, "ol"},
    {"free", "free", ALLOCATOR_FREE, "o"},
    {"_Znw#", "new", ALLOCATOR_MALLOC, "s"},
    {"_Zna#", "new[]", ALLOCATOR_MALLOC, "s"},
    {"_Znw#RKSt9nothrow_t", "nothrow new", ALLOCATOR_MALLOC, "st"},
    {"_Zna#RKSt9nothrow_t", "nothrow new[]", ALLOCATOR_MALLOC, "st"},
    {"_Znw#St11align_val_t", "aligned new", ALLOCATOR_ALIGNED, "sa"},
    {"_Zna#St11align_val_t", "aligned new[]", ALLOCATOR_ALIGNED, "sa"},
    {"_Znw#St11align_val_tRKSt9nothrow_t", "aligned nothrow new", ALLOCATOR_ALIGNED, "sat"},
    {"_Zna#St11align_val_tRKSt9nothrow_t", "aligned nothrow new[]", ALLOCATOR_ALIGNED, "sat"},
    {"_ZdlPv", "delete", ALLOCATOR_FREE, "o"},
    {"_ZdaPv", "delete[]", ALLOCATOR_FREE, "o"},
    {"_ZdlPv#", "sized delete", ALLOCATOR_FREE, "os"},
    {"_ZdaPv#", "sized delete[]", ALLOCATOR_FREE, "os"},
    {"_ZdlPvSt11align_val_t", "aligned delete", ALLOCATOR_ALIGNED_DELETE, "oa"},
    {"_ZdaPvSt11align_val_t", "aligned delete[]", ALLOCATOR_ALIGNED_DELETE, "oa"},
    {"_ZdlPv#St11align_val_t", "aligned delete", ALLOCATOR_ALIGNED_DELETE, "osa"},
    {"_ZdaPv#St11align_val_t", "aligned delete[]", ALLOCATOR_ALIGNED_DELETE, "osa"},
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
        if (!(strchr("sal", callee.parameters[i]) ? is_size(type) : is_plain_pointer(type)))
            return false;
    }
    tree result = gimple_call_lhs(call);
    if (!result)
        return true;
    if (strchr(callee.parameters, 'r'))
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
    const allocator *found = allocator_named(public_callee(call));
    return found && call_fits(call, *found) ? found : nullptr;
}

std::vector<tree> allocator_arguments(const gcall *call, const char *letters)
{
    const allocator *callee = allocator_called(call);
    std::vector<tree> found;
    for (unsigned i = 0; callee && callee->parameters[i]; i++) {
        if (strchr(letters, callee->parameters[i]))
            found.push_back(gimple_call_arg(call, i));
    }
    return found;
}

bool constant_size(const gcall *call, uint64_t *size)
{
    const std::vector<tree> factors = allocator_arguments(call, "s");
    *size = 1;
    for (tree factor : factors) {
        if (TREE_CODE(factor) != INTEGER_CST)
            return false;
        if (__builtin_mul_overflow(*size, TREE_INT_CST_LOW(factor), size))
            *size = UINT64_MAX;
    }
    return !factors.empty();
}

const char *callee_name(const gcall *call)
{
    if (const allocator *known = allocator_called(call))
        return known->name;
    return gimple_call_fndecl(call) ? symbol_name(gimple_call_fndecl(call)) : "";
}
