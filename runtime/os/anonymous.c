/* The pages are copied into a new mapping, which then moves over the old one in one step. */
#include "runtime/os/anonymous.h"

#include <signal.h>
#include <string.h>
#include <sys/single_threaded.h>

#include "runtime/os/kernel.h"

static const struct {
    char flag[4];
    int advice;
} lasting_advice[] = {{" dc", MADV_DONTFORK},   {" dd", MADV_DONTDUMP},  {" hg", MADV_HUGEPAGE},
                      {" nh", MADV_NOHUGEPAGE}, {" mg", MADV_MERGEABLE}, {" sr", MADV_SEQUENTIAL},
                      {" rr", MADV_RANDOM}};

static bool is_zero(const char *page, size_t size)
{
    return page[0] == 0 && memcmp(page, page + 1, size - 1) == 0;
}

static bool has_guard(char *start, size_t size)
{
    return kernel_advise_exactly(start, size, MADV_POPULATE_READ) == EFAULT;
}

static void copy_pages(char *copy, char *original, size_t size)
{
    size_t page = kernel_page_size();
    bool guarded = has_guard(original, size);
    for (size_t done = 0; done < size; done += page) {
        if (guarded && has_guard(original + done, page))
            kernel_advise(copy + done, page, MADV_GUARD_INSTALL);
        else if (!is_zero(original + done, page))
            memcpy(copy + done, original + done, page);
    }
}

static bool move_over(char *copy, const struct maps_entry *part)
{
    size_t size = part->end - part->start;
    bool plain = part->protection == READ_WRITE && !part->protection_key;
    return (plain || kernel_protect_with_key(copy, size, part->protection, part->protection_key)) &&
           kernel_move(copy, size, (void *)part->start);
}

static bool copy_and_move(char *copy, const struct maps_entry *part)
{
    char *original = (char *)part->start;
    size_t size = part->end - part->start;
    bool readable = part->protection & PROT_READ;
    if (!readable && !kernel_protect(original, size, part->protection | PROT_READ))
        return false;
    copy_pages(copy, original, size);
    if (move_over(copy, part))
        return true;
    if (!readable)
        kernel_protect(original, size, part->protection);
    return false;
}

/* A write between the copy and the move would be lost, so handlers and other threads wait. */
static bool replace_undisturbed(char *copy, const struct maps_entry *part)
{
    void *original = (void *)part->start;
    size_t size = part->end - part->start;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool shared = !__libc_single_threaded && (part->protection & PROT_WRITE);
    int hold = shared ? kernel_hold_writers(original, size) : -1;
    bool moved = copy_and_move(copy, part);
    if (hold >= 0)
        kernel_end_watch(hold, original, size);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return moved;
}

static bool replace(const struct maps_entry *part, bool move(char *, const struct maps_entry *))
{
    size_t size = part->end - part->start;
    char *copy = kernel_map(size);
    if (!copy)
        return false;
    for (size_t i = 0; i < sizeof lasting_advice / sizeof *lasting_advice; i++) {
        if (strstr(part->flags, lasting_advice[i].flag))
            kernel_advise(copy, size, lasting_advice[i].advice);
    }
    if (!move(copy, part)) {
        kernel_unmap(copy, size);
        return false;
    }
    /* Only now, or both mappings would count against the limit. */
    maps_lock_again(part);
    return true;
}

bool anonymous_replace(const struct maps_entry *part)
{
    /* The key might forbid this thread to read. */
    return !part->protection_key && replace(part, replace_undisturbed);
}

bool anonymous_clear(const struct maps_entry *part)
{
    return replace(part, move_over);
}
