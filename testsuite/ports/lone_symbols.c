/* Replaces runtime/others/symbols.c and libc_heap.c where the allocator is linked into a test under
 * other names. It then displaces nothing, and the next allocator is the process's own. */
#include <dlfcn.h>

#include "runtime/others/libc_heap.h"
#include "runtime/others/symbols.h"

const struct definitions *symbols_of(enum symbol symbol)
{
#define SYMBOL_NAME(name, ...) #name,
    static const char *const names[] = {EACH_SYMBOL(SYMBOL_NAME)};
    static struct definitions all[SYMBOL_COUNT];
    if (!all[SYMBOL_malloc].next) {
        for (enum symbol each = 0; each < SYMBOL_COUNT; each++)
            all[each].next = dlsym(RTLD_NEXT, names[each]);
    }
    return &all[symbol];
}

new_form *symbols_find_late(enum operator_form form, const void *caller)
{
    (void)form, (void)caller;
    return NULL;
}

bool libc_heap_share_process(void)
{
    return true;
}
