/* A zone's record changes only under LOCK_COLD_FILES. */
#include "runtime/pages/cold_files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/os/kernel_files.h"
#include "runtime/os/maps.h"
#include "runtime/os/settings.h"
#include "runtime/pages/sleepers.h"

/* A file takes two mappings, and so does a cut in one. Half of those that a process may have are
 * left to the program. */
#define MAPPING_LIMIT_PART 4
#define USUAL_MAPPING_LIMIT 65530

#define RETRY_MILLISECONDS 1000

_Atomic bool cold_files_wanted;

static _Atomic size_t file_count, cut_count;
static _Atomic long retry_at; /* 0 unless the last attempt failed. */

static _Atomic unsigned forks_under_way;
static THREAD_LOCAL unsigned own_forks; /* More than one if a signal handler forks. */

/* A signal handler may call _Fork, which needs this lock. */
static void enter(sigset_t *before)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, before);
    lock(LOCK_COLD_FILES);
}

static void leave(const sigset_t *before)
{
    unlock(LOCK_COLD_FILES);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static bool any_zone_is(unsigned backings, struct extent memory)
{
    if (!relaxed_load(&cold_files_wanted) || !(memory = extent_within(memory, range_extent())).size)
        return false;
    EACH_ZONE (zone, memory) {
        if (backings >> backing_at(zone.start) & 1)
            return true;
    }
    return false;
}

bool cold_files_touch(struct extent memory)
{
    return any_zone_is(1 << BACKING_SHARED | 1 << BACKING_FROZEN, memory);
}

bool cold_files_work(void)
{
    return settings()->cold_dir && !relaxed_load(&retry_at);
}

size_t cold_files_size(void)
{
    return relaxed_load(&file_count) * HUGE_PAGE_SIZE;
}

static void note_problem(const char *problem)
{
    static atomic_flag has_complained = ATOMIC_FLAG_INIT;
    relaxed_store(&retry_at, kernel_milliseconds() + RETRY_MILLISECONDS);
    if (!atomic_flag_test_and_set(&has_complained))
        kernel_print("CALLSITE_OPTIONS: cold_dir=%.300s: %s; new cold memory stays in RAM",
                     settings()->cold_dir, problem);
}

static size_t read_mapping_limit(void)
{
    char text[24] = "";
    int file = kernel_open("/proc/sys/vm/max_map_count");
    if (file >= 0) {
        kernel_read(file, text, sizeof text - 1);
        kernel_close(file);
    }
    return *text ? strtoul(text, NULL, 10) : USUAL_MAPPING_LIMIT;
}

bool cold_files_have_mappings_to_spare(void)
{
    static _Atomic size_t limit;
    if (!relaxed_load(&limit))
        relaxed_store(&limit, read_mapping_limit());
    return relaxed_load(&file_count) + relaxed_load(&cut_count) <
           relaxed_load(&limit) / MAPPING_LIMIT_PART;
}

/* In this order, a child that is forked meanwhile never finds a view that is not there. */
static void unmap_other_view(struct cold_zone *record)
{
    char *view = atomic_exchange(&record->other_view, NULL);
    if (view)
        kernel_unmap(view, HUGE_PAGE_SIZE);
}

static void forget_file(struct cold_zone *record)
{
    unmap_other_view(record);
    if (atomic_exchange(&record->backing, BACKING_NONE) != BACKING_NONE)
        relaxed_add(&file_count, -1);
    relaxed_add(&cut_count, -(size_t)record->cuts);
    record->cuts = 0;
}

static const char *attach(struct extent zone)
{
    if (!cold_files_have_mappings_to_spare())
        return "vm.max_map_count allows no more files";
    if (cold_files_size() + zone.size > kernel_limit(RLIMIT_FSIZE))
        return "the limit on file size is reached";
    struct file_views views;
    const char *problem = kernel_map_new_file(settings()->cold_dir, zone.size, &views);
    if (problem)
        return problem;
    if (!kernel_move(views.shared, zone.size, zone.start)) {
        kernel_unmap(views.shared, zone.size);
        kernel_unmap(views.twin, zone.size);
        return "a file cannot be mapped";
    }
    struct cold_zone *record = range_cold_zone(zone.start);
    forget_file(record);
    for (size_t i = 0; i < sizeof record->detached / sizeof *record->detached; i++)
        relaxed_store(&record->detached[i], 0);
    relaxed_store(&record->has_holes, false);
    relaxed_store(&record->is_altered, false);
    shared_store(record->user, kernel_user());
    relaxed_store(&record->other_view, views.twin);
    atomic_store(&record->backing, BACKING_SHARED);
    relaxed_add(&file_count, 1);
    relaxed_store(&retry_at, 0);
    return NULL;
}

bool cold_files_attach(struct extent zone)
{
    if (!cold_files_work() && kernel_milliseconds() < relaxed_load(&retry_at))
        return false;
    /* A fork either sees this, and waits for the lock, or is seen below. */
    atomic_store(&cold_files_wanted, true);
    sigset_t mask;
    enter(&mask);
    bool may_try = !atomic_load(&forks_under_way);
    const char *problem = may_try ? attach(zone) : NULL;
    leave(&mask);
    if (problem)
        note_problem(problem);
    return may_try && !problem;
}

bool cold_files_drop(struct extent zone)
{
    struct cold_zone *record = range_cold_zone(zone.start);
    sigset_t mask;
    enter(&mask);
    unmap_other_view(record);
    bool is_mapped = kernel_renew(zone.start, zone.size);
    forget_file(record);
    leave(&mask);
    return is_mapped;
}

bool cold_files_discard(struct extent pages)
{
    sigset_t mask;
    enter(&mask);
    bool is_shared = backing_at(pages.start) == BACKING_SHARED;
    if (is_shared)
        atomic_store(&range_cold_zone(pages.start)->has_holes, true);
    bool worked = kernel_advise(pages.start, pages.size, is_shared ? MADV_REMOVE : MADV_DONTNEED);
    leave(&mask);
    /* The pages stay dirty, so any holes among them would never be reserved again. */
    if (is_shared && !worked)
        cold_files_freeze(pages);
    return is_shared && worked;
}

/* The kernel finds disk space for a page at its first write. Asked in this way, it answers with an
 * error in place of SIGBUS. */
static int take_write_faults(struct extent memory)
{
    char *start = memory.start - (uintptr_t)memory.start % kernel_page_size();
    return kernel_advise_exactly(start, (size_t)(extent_end(memory) - start), MADV_POPULATE_WRITE);
}

void cold_files_reserve(struct extent memory)
{
    EACH_ZONE (zone, memory) {
        if (backing_at(zone.start) != BACKING_SHARED ||
            !atomic_load(&range_cold_zone(zone.start)->has_holes))
            continue;
        int error = take_write_faults(extent_within(memory, zone));
        if (error)
            cold_files_freeze(zone);
        if (error == EFAULT)
            note_problem(strerrordesc_np(ENOSPC));
    }
}

struct reader {
    struct maps maps;
    struct maps_entry entry;
    bool is_open;
};

/* Without /proc, a zone is taken to be as it was mapped. */
static struct maps_entry next_part(struct reader *reader, uintptr_t start, uintptr_t end)
{
    struct maps_entry part;
    if (reader->is_open && maps_part(&reader->maps, &reader->entry, start, end, &part))
        return part;
    return (struct maps_entry){start, end, READ_WRITE, .is_shared = true, .flags = " dc"};
}

static bool move_twin(char *twin, const struct maps_entry *part)
{
    size_t size = part->end - part->start;
    if (part->protection != READ_WRITE || part->protection_key)
        kernel_protect_with_key(twin, size, part->protection, part->protection_key);
    if (!kernel_move(twin, size, (void *)part->start))
        return false;
    maps_lock_again(part);
    return true;
}

static void freeze_zone(struct extent zone, struct reader *reader)
{
    struct cold_zone *record = range_cold_zone(zone.start);
    char *twin = relaxed_load(&record->other_view), *shared = NULL;
    /* mlockall may have given it copies of the pages as they were then. */
    kernel_unlock_pages(twin, zone.size);
    kernel_advise(twin, zone.size, MADV_DONTNEED);
    kernel_advise(twin, zone.size, MADV_RANDOM);
    for (size_t done = 0, size; done < zone.size; done += size) {
        struct maps_entry part =
            next_part(reader, (uintptr_t)zone.start + done, (uintptr_t)extent_end(zone));
        size = part.end - part.start;
        /* The program may have mapped something else over pages of its own. */
        bool is_ours = part.is_shared && strstr(part.flags, " dc");
        if (size < zone.size || !is_ours || part.protection != READ_WRITE || part.protection_key)
            relaxed_store(&record->is_altered, true);
        if (is_ours && !done && !strstr(part.flags, " lo"))
            shared = kernel_map_again(zone.start, zone.size);
        if (!is_ours || !move_twin(twin + done, &part))
            kernel_unmap(twin + done, size);
    }
    atomic_store(&record->other_view, shared);
    atomic_store(&record->backing, BACKING_FROZEN);
}

static void freeze(struct extent memory)
{
    if (!any_zone_is(1 << BACKING_SHARED, memory))
        return;
    memory = extent_within(memory, range_extent());
    struct reader reader = {0};
    reader.is_open = maps_open(&reader.maps, true);
    EACH_ZONE (zone, memory) {
        if (backing_at(zone.start) == BACKING_SHARED)
            freeze_zone(zone, &reader);
    }
    if (reader.is_open)
        maps_close(&reader.maps);
    sleepers_rouse();
}

void cold_files_freeze(struct extent memory)
{
    sigset_t mask;
    enter(&mask);
    freeze(memory);
    leave(&mask);
}

void cold_files_freeze_for_change(struct extent memory)
{
    if (!cold_files_touch(memory))
        return;
    memory = extent_within(memory, range_extent());
    cold_files_freeze(memory);
    EACH_ZONE (zone, memory) {
        if (backing_at(zone.start) == BACKING_FROZEN)
            relaxed_store(&range_cold_zone(zone.start)->is_altered, true);
    }
}

bool cold_files_are_altered(struct extent memory)
{
    EACH_ZONE (zone, memory) {
        if (relaxed_load(&range_cold_zone(zone.start)->is_altered))
            return true;
    }
    return false;
}

static _Atomic uint64_t *detached_word(const char *page, uint64_t *bit)
{
    size_t number = (uintptr_t)page % HUGE_PAGE_SIZE / SMALLEST_PAGE;
    *bit = (uint64_t)1 << number % 64;
    return &range_cold_zone(page)->detached[number / 64];
}

bool cold_files_is_detached(const char *page)
{
    uint64_t bit;
    const uint64_t word = relaxed_load(detached_word(page, &bit));
    return backing_at(page) == BACKING_NONE || (word & bit);
}

static bool is_all_detached(struct cold_zone *record)
{
    for (size_t i = 0; i < sizeof record->detached / sizeof *record->detached; i++) {
        if (~relaxed_load(&record->detached[i]))
            return false;
    }
    return true;
}

void cold_files_note_detached(struct extent pages)
{
    sigset_t mask;
    enter(&mask);
    EACH_ZONE (zone, pages) {
        if (backing_at(zone.start) != BACKING_FROZEN)
            continue;
        struct extent part = extent_within(pages, zone);
        bool is_new = false;
        for (const char *page = part.start; page < extent_end(part); page += SMALLEST_PAGE) {
            uint64_t bit;
            _Atomic uint64_t *word = detached_word(page, &bit);
            is_new |= !(atomic_fetch_or(word, bit) & bit);
        }
        struct cold_zone *record = range_cold_zone(zone.start);
        if (is_all_detached(record)) {
            forget_file(record);
        } else if (is_new) {
            record->cuts++;
            relaxed_add(&cut_count, 1);
        }
    }
    leave(&mask);
}

char *cold_files_view(struct extent zone)
{
    enum backing backing = backing_at(zone.start);
    if (backing == BACKING_FROZEN)
        return atomic_load(&range_cold_zone(zone.start)->other_view);
    return backing == BACKING_SHARED ? zone.start : NULL;
}

void cold_files_empty_view(struct extent zone)
{
    sigset_t mask;
    enter(&mask);
    char *view = cold_files_view(zone);
    if (view && view != zone.start)
        kernel_advise(view, zone.size, MADV_DONTNEED);
    leave(&mask);
}

void cold_files_begin_fork(void)
{
    if (!current_settings.cold_dir)
        return;
    own_forks++;
    atomic_fetch_add(&forks_under_way, 1);
    if (!atomic_load(&cold_files_wanted))
        return;
    sigset_t mask;
    enter(&mask);
    freeze(range_extent());
    leave(&mask);
}

void cold_files_end_fork(bool in_child)
{
    if (!own_forks)
        return;
    own_forks--;
    if (in_child)
        atomic_store(&forks_under_way, own_forks);
    else
        atomic_fetch_sub(&forks_under_way, 1);
}
