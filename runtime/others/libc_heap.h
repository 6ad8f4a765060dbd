/* The C library's allocator stays in the process, and some calls reach it past the runtime: those
 * of a library opened with RTLD_DEEPBIND, and those through dlsym on the C library or RTLD_NEXT. */
#ifndef CALLSITE_LIBC_HEAP_H
#define CALLSITE_LIBC_HEAP_H

#include <stdbool.h>

/* Makes it safe for the runtime to serve beside that allocator. It initialises the allocator, which
 * threads would race to do, and points the C library's own symbols for the functions that take an
 * object at the runtime's. Returns false, with no symbol changed, if the system forbids that. */
bool libc_heap_share_process(void);

#endif
