/* Both delegates are found during start-up, before a second thread exists. */
#include "runtime/os/delegate.h"

#include "runtime/os/symbols.h"

const struct delegate *delegate_next(void)
{
    static struct delegate next;
    if (!next.malloc) {
        next = (struct delegate){
            .malloc = symbols_find_next("malloc"),
            .calloc = symbols_find_next("calloc"),
            .realloc = symbols_find_next("realloc"),
            .memalign = symbols_find_next("memalign"),
            .free = symbols_find_next("free"),
            .usable_size = symbols_find_next("malloc_usable_size"),
        };
    }
    return &next;
}

const struct delegate *delegate_libc(void)
{
    static struct delegate libc;
    if (!libc.malloc) {
        libc = (struct delegate){
            .malloc = symbols_find_next("__libc_malloc"),
            .calloc = symbols_find_next("__libc_calloc"),
            .realloc = symbols_find_next("__libc_realloc"),
            .memalign = symbols_find_next("__libc_memalign"),
            .free = symbols_find_next("__libc_free"),
        };
    }
    return &libc;
}
