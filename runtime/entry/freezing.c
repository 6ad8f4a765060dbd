/* The C library's calls that would go wrong for a shared cold file, or race with its freezing. Each
 * freezes the files that it touches, and goes on to the next definition. */
#include <unistd.h>

#include "runtime/others/symbols.h"
#include "runtime/pages/cold_files.h"
#include "runtime/pages/cold_pages.h"

/* It runs no handlers. */
EXPORT pid_t _Fork(void)
{
    cold_files_begin_fork();
    pid_t child = NEXT(_Fork)();
    cold_files_end_fork(child == 0);
    return child;
}

EXPORT int mprotect(void *address, size_t size, int protection)
{
    if (likely(!cold_files_touch((struct extent){address, size})))
        return NEXT(mprotect)(address, size, protection);
    struct extent pages = extent_of_pages(address, size);
    cold_files_freeze_for_change(pages);
    /* The folder may be mounted with noexec. */
    if (protection & PROT_EXEC)
        cold_pages_detach(pages);
    return NEXT(mprotect)(address, size, protection);
}

static void *map_with(__typeof__(mmap) *next, void *address, size_t size, int protection, int flags,
                      int file, off_t offset)
{
    if (likely(!(flags & MAP_FIXED) || !cold_files_touch((struct extent){address, size})))
        return next(address, size, protection, flags, file, offset);
    struct extent pages = extent_of_pages(address, size);
    cold_files_freeze_for_change(pages);
    void *mapped = next(address, size, protection, flags, file, offset);
    if (mapped == address)
        cold_files_note_detached(extent_within(pages, range_extent()));
    return mapped;
}

EXPORT void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset)
{
    return map_with(NEXT(mmap), address, size, protection, flags, file, offset);
}

EXPORT void *mmap64(void *address, size_t size, int protection, int flags, int file, off64_t offset)
{
    return map_with(NEXT(mmap64), address, size, protection, flags, file, offset);
}
