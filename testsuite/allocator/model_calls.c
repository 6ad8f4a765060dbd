/* Counts the calls that a rewritten site makes when its inline path does not serve it. The link
 * sends them here, with --wrap for each name. */
#include "model.h"

#define COUNTED(result, name, parameters, arguments)                                               \
    result __real_##name parameters;                                                               \
    result __wrap_##name parameters                                                                \
    {                                                                                              \
        allocator_calls++;                                                                         \
        return __real_##name arguments;                                                            \
    }

#define SITE_PARAMETERS void **slot, unsigned long hint, const void *callee

COUNTED(void *, malloc_with_data, (size_t size, SITE_PARAMETERS), (size, slot, hint, callee))
COUNTED(void *, calloc_with_data, (size_t count, size_t size, SITE_PARAMETERS),
        (count, size, slot, hint, callee))
COUNTED(void *, realloc_with_data, (void *object, size_t size, SITE_PARAMETERS),
        (object, size, slot, hint, callee))
COUNTED(void, free, (void *object), (object))
COUNTED(void, _ZdlPvm, (void *object, size_t size), (object, size))

void __real_callsite_bind_list(void *slot, size_t size, const void *callee);

/* The runtime would decline a site that calls this file's functions and not its own. */
void __wrap_callsite_bind_list(void *slot, size_t size, const void *callee)
{
    if (callee == (const void *)__wrap_free)
        callee = (const void *)__real_free;
    else if (callee == (const void *)__wrap__ZdlPvm)
        callee = (const void *)__real__ZdlPvm;
    __real_callsite_bind_list(slot, size, callee);
}
