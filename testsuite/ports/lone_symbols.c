/* Replaces runtime/os/symbols.c where the allocator is linked into a test under other names. It
 * then displaces nothing, and the next allocator is the process's own. */
#include <dlfcn.h>

#include "runtime/os/symbols.h"

struct definition symbols_find_other(const char *name)
{
    return (struct definition){.address = symbols_find_next(name), .standard = true};
}

void *symbols_find_next(const char *name)
{
    return dlsym(RTLD_NEXT, name);
}
