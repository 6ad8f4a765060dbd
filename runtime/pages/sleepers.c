#include "runtime/pages/sleepers.h"

#include <dirent.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/single_threaded.h>
#include <sys/syscall.h>

#include "runtime/pages/range.h"

/* A thread that is on its way into a wait shows as running. */
#define SECOND_LOOK_NANOSECONDS 1000000

static void wake_through_file(const char *word)
{
    if (placement_of(word) != COLD)
        return;
    struct cold_zone *record = range_cold_zone(word);
    char *view = atomic_load(&record->other_view);
    if (view && atomic_load(&record->backing) == BACKING_FROZEN)
        kernel_wake_processes((_Atomic uint32_t *)(view + (uintptr_t)word % HUGE_PAGE_SIZE));
}

/* Returns whether the thread is running. */
static bool look_at(const char *thread)
{
    char path[sizeof "/proc/self/task//syscall" + NAME_MAX], call[64] = "";
    memcpy(stpcpy(stpcpy(path, "/proc/self/task/"), thread), "/syscall", sizeof "/syscall");
    int file = kernel_open(path);
    if (file < 0)
        return false;
    kernel_read(file, call, sizeof call - 1);
    kernel_close(file);
    char *rest;
    if (strtol(call, &rest, 10) == SYS_futex) {
        const char *word = (const char *)strtoul(rest, &rest, 16);
        if (!(strtoul(rest, NULL, 16) & FUTEX_PRIVATE_FLAG))
            wake_through_file(word);
    }
    return call[0] == 'r';
}

static bool look_at_all(void)
{
    int folder = kernel_open("/proc/self/task");
    if (folder < 0)
        return false;
    bool any_runs = false;
    _Alignas(struct dirent64) char entries[512];
    for (size_t size; (size = kernel_read_folder(folder, entries, sizeof entries));) {
        for (size_t at = 0; at < size; at += ((struct dirent64 *)(entries + at))->d_reclen)
            any_runs |= look_at(((struct dirent64 *)(entries + at))->d_name);
    }
    kernel_close(folder);
    return any_runs;
}

void sleepers_rouse(void)
{
    if (!__libc_single_threaded && look_at_all()) {
        kernel_pause(SECOND_LOOK_NANOSECONDS);
        look_at_all();
    }
}
