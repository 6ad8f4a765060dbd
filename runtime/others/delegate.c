#include "runtime/others/delegate.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

#include "runtime/os/machine.h"
#include "runtime/others/symbols.h"

static void *memalign_by_newer_function(size_t alignment, size_t size)
{
    if (!symbols_of(SYMBOL_posix_memalign)->hidden)
        return NEXT(aligned_alloc)(alignment, size);
    void *object = NULL;
    int error =
        NEXT(posix_memalign)(&object, alignment < sizeof object ? sizeof object : alignment, size);
    if (error)
        errno = error;
    return error ? NULL : object;
}

static bool lacks_only_memalign(void)
{
    return !symbols_of(SYMBOL_memalign)->hidden &&
           (symbols_of(SYMBOL_posix_memalign)->hidden || symbols_of(SYMBOL_aligned_alloc)->hidden);
}

/* The first call comes during start-up, before a second thread exists. */
const struct delegate *delegate_next(void)
{
    static struct delegate next START_UP_DATA;
    if (!next.malloc) {
        next = (struct delegate){
            .malloc = NEXT(malloc),
            .calloc = NEXT(calloc),
            .realloc = NEXT(realloc),
            .memalign = lacks_only_memalign() ? memalign_by_newer_function : NEXT(memalign),
            .free = NEXT(free),
            .usable_size = NEXT(malloc_usable_size),
        };
    }
    return &next;
}
