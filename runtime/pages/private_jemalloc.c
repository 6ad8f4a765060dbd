#include "runtime/pages/private_jemalloc.h"

#include <jemalloc/jemalloc.h>
#include <stdbool.h>
#include <stdlib.h>

/* Any freed extent may be split for a span, and the thread cache holds only a few objects. */
const char *private_jemalloc_malloc_conf =
    "narenas:1,lg_extent_max_active_fit:62,oversize_threshold:0,"
    "tcache_nslots_small_min:2,tcache_nslots_small_max:8,tcache_nslots_large:4";

/* MALLOC_CONF and /etc/malloc.conf are meant for a program's own jemalloc. */
char *private_jemalloc_secure_getenv(const char *name)
{
    (void)name;
    return NULL;
}

long private_jemalloc_readlink(const char *path, char *target, size_t size)
{
    (void)path, (void)target, (void)size;
    return -1;
}

/* Only jemalloc's heap profiler, which is never on, calls these. Without them the runtime loads
 * neither libm nor libgcc_s. */
static void never_called(void)
{
    abort();
}

#define UNUSED_IMPORT(name)                                                                        \
    void private_jemalloc_##name(void) __attribute__((alias("never_called")))
UNUSED_IMPORT(exp);
UNUSED_IMPORT(log);
UNUSED_IMPORT(round);
UNUSED_IMPORT(_Unwind_Backtrace);
UNUSED_IMPORT(_Unwind_GetIP);

/* jemalloc 5.3 has this option, but does not read it from its configuration. */
extern bool private_jemalloc_cache_oblivious __attribute__((weak, visibility("hidden")));

static void discard_message(void *context, const char *message)
{
    (void)context, (void)message;
}

void private_jemalloc_configure(void)
{
    malloc_message = discard_message;
    /* It pads each large object by a page, which would leave a gap after every span. */
    if (&private_jemalloc_cache_oblivious)
        private_jemalloc_cache_oblivious = false;
}
