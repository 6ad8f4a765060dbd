/* madvise, so that advice on cold memory and named regions works as on any allocated memory. They
 * are private mappings of a memfd, for which the kernel refuses some advice. Every call goes to the
 * next definition first, and only such a refusal is looked into. */
#include <errno.h>

#include "runtime/os/anonymous.h"
#include "runtime/os/symbols.h"
#include "runtime/pages/range.h"

static bool needs_anonymous_memory(int advice)
{
    return advice == MADV_WIPEONFORK || advice == MADV_COLLAPSE || advice == MADV_GUARD_INSTALL;
}

static bool may_differ(int advice, int error)
{
    if (advice == MADV_REMOVE)
        return error == EACCES;
    /* A kernel accepts an empty range with any advice that it knows. */
    return error == EINVAL && (advice == MADV_FREE || needs_anonymous_memory(advice)) &&
           kernel_advise_exactly(NULL, 0, advice) == 0;
}

/* This and the next two return 0 or an error number. */
static int advise_named(const struct maps_entry *part, int advice)
{
    void *start = (void *)part->start;
    size_t size = part->end - part->start;
    if (advice == MADV_REMOVE)
        return EINVAL;
    /* The kernel may drop such pages at any time, so it may as well be now. */
    if (advice == MADV_FREE)
        return kernel_advise_exactly(start, size, MADV_DONTNEED);
    return anonymous_replace(part) ? kernel_advise_exactly(start, size, advice) : EINVAL;
}

/* As the kernel does, this goes on past a hole, and stops at any other error. */
static int advise_mappings(struct maps *maps, uintptr_t start, uintptr_t end, int advice,
                           int refusal)
{
    bool found_named = false;
    bool found_hole = false;
    for (struct maps_entry part; start < end && maps_next(maps, &part) && part.start < end;) {
        if (part.end <= start)
            continue;
        found_hole |= part.start > start;
        part.start = part.start > start ? part.start : start;
        start = part.end = part.end < end ? part.end : end;
        found_named |= part.named;
        int error = part.named
                        ? advise_named(&part, advice)
                        : kernel_advise_exactly((void *)part.start, part.end - part.start, advice);
        if (error)
            return found_named ? error : refusal;
    }
    if (!found_named)
        return refusal;
    return found_hole || start < end ? ENOMEM : 0;
}

static bool is_all_cold(uintptr_t start, uintptr_t end)
{
    size_t page = kernel_page_size();
    while (start < end && placement_of((void *)start) == COLD)
        start += page;
    return start >= end;
}

__attribute__((noinline)) static int advise_again(uintptr_t start, size_t size, int advice,
                                                  int refusal)
{
    size_t page = kernel_page_size();
    uintptr_t end = start + round_up(size, page);
    if (start % page || end <= start)
        return refusal;
    if (!needs_anonymous_memory(advice) && is_all_cold(start, end))
        return advise_named(&(struct maps_entry){.start = start, .end = end}, advice);
    struct maps maps;
    if (!kernel_has_named_memory() || !maps_open(&maps, needs_anonymous_memory(advice)))
        return refusal;
    int error = advise_mappings(&maps, start, end, advice, refusal);
    maps_close(&maps);
    return error;
}

EXPORT int madvise(void *address, size_t size, int advice)
{
    int saved_errno = errno;
    int result = NEXT(madvise)(address, size, advice);
    if (result == 0 || !may_differ(advice, errno))
        return result;
    int error = advise_again((uintptr_t)address, size, advice, errno);
    errno = error ? error : saved_errno;
    return error ? -1 : 0;
}
