/* madvise, so that advice on cold memory and named regions works as on any allocated memory. They
 * are mappings of a memfd or a cold file, for which the kernel refuses some advice and takes other
 * advice differently. Every call goes to the next definition, and only those cases are looked into.
 */
#include "runtime/os/anonymous.h"
#include "runtime/others/symbols.h"
#include "runtime/pages/cold_files.h"
#include "runtime/pages/cold_pages.h"

static bool drops_pages(int advice)
{
    return advice == MADV_DONTNEED || advice == MADV_DONTNEED_LOCKED ||
           advice == MADV_GUARD_INSTALL;
}

/* Whether it leaves a shared mapping as it was, and means for that what it does for any other. */
static bool suits_shared_files(int advice)
{
    switch (advice) {
    case MADV_RANDOM:
    case MADV_WILLNEED:
    case MADV_COLD:
    case MADV_PAGEOUT:
    case MADV_POPULATE_READ:
    case MADV_POPULATE_WRITE:
    case MADV_FREE:
    case MADV_DONTNEED:
    case MADV_DONTNEED_LOCKED:
        return true;
    default:
        return false;
    }
}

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

/* The kernel goes on past a hole, and stops at a mapping that does not take the advice. */
static size_t bytes_reached(struct extent pages, int advice, int error)
{
    if (error != EINVAL)
        return !error || error == ENOMEM ? pages.size : 0;
    size_t done = 0, page = kernel_page_size();
    while (done < pages.size && kernel_advise_exactly(pages.start + done, page, advice) != EINVAL)
        done += page;
    return done;
}

/* This and all below but madvise return 0 or an error number. `error` is the kernel's answer. */
static int finish_dropping(struct extent pages, int advice, int error)
{
    if (!cold_files_touch(pages))
        return error;
    pages.size = bytes_reached(pages, advice, error);
    if (!cold_pages_clear(pages))
        return EAGAIN;
    if (advice == MADV_GUARD_INSTALL)
        kernel_advise_exactly(pages.start, pages.size, advice);
    return error;
}

static int advise_named(const struct maps_entry *part, int advice)
{
    void *start = (void *)part->start;
    size_t size = part->end - part->start;
    if (advice == MADV_REMOVE)
        return EINVAL;
    /* The kernel may drop such pages at any time, so it may as well be now. */
    if (advice == MADV_FREE)
        return finish_dropping((struct extent){start, size}, MADV_DONTNEED,
                               kernel_advise_exactly(start, size, MADV_DONTNEED));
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
        part.named |= part.is_file && placement_of((void *)part.start) == COLD &&
                      !cold_files_is_detached((char *)part.start);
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

__attribute__((noinline)) static int advise_again(struct extent pages, int advice, int refusal)
{
    uintptr_t start = (uintptr_t)pages.start, end = start + pages.size;
    if (!needs_anonymous_memory(advice) && is_all_cold(start, end))
        return advise_named(&(struct maps_entry){.start = start, .end = end}, advice);
    struct maps maps;
    if ((!kernel_has_named_memory() && !cold_files_touch(pages)) ||
        !maps_open(&maps, needs_anonymous_memory(advice)))
        return refusal;
    int error = advise_mappings(&maps, start, end, advice, refusal);
    maps_close(&maps);
    return error;
}

EXPORT int madvise(void *address, size_t size, int advice)
{
    int saved_errno = errno;
    struct extent pages = extent_of_pages(address, size);
    if (!suits_shared_files(advice))
        cold_files_freeze_for_change(pages);
    int error = NEXT(madvise)(address, size, advice) == 0 ? 0 : errno;
    if (pages.size && may_differ(advice, error))
        error = advise_again(pages, advice, error);
    else if (drops_pages(advice))
        error = finish_dropping(pages, advice, error);
    errno = error ? error : saved_errno;
    return error ? -1 : 0;
}
