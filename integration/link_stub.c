/* What `callsite build` and the specs file show the linker in place of the runtime. It has the
 * runtime's soname, so the program loads the real one, but it defines only <callsite.h>. Thus
 * malloc and operator new resolve as in a plain link, also from the program's own archives and
 * from a static libstdc++. None of this code ever runs. */
#include "runtime/callsite.h"

char initial_malloc_data;

void *malloc_with_data(size_t size, void **slot, unsigned long hint)
{
    __builtin_trap();
}

void callsite_advise(void **slot, unsigned long hint)
{
    __builtin_trap();
}

callsite_region *callsite_region_create(const char *name)
{
    __builtin_trap();
}

void *callsite_region_alloc(callsite_region *region, size_t size, size_t alignment)
{
    __builtin_trap();
}

void callsite_region_destroy(callsite_region *region)
{
    __builtin_trap();
}

int callsite_snapshot(void)
{
    __builtin_trap();
}
