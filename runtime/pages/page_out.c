/* The kernel drops a file's page on advice only if it has been written back, and is mapped exactly
 * once. */
#include "runtime/pages/page_out.h"

#include "runtime/os/kernel_files.h"
#include "runtime/os/settings.h"
#include "runtime/pages/cold_files.h"
#include "runtime/pages/runs.h"

/* Waiting for the disk takes about as long for a zone as for a span. */
#define BATCH_LENGTH (HUGE_PAGE_SIZE / SPAN_SIZE)

struct batch {
    size_t count, bytes;
    struct extent filled[BATCH_LENGTH];
};

static struct batch waiting; /* Under LOCK_PAGES. */

static bool is_written_back(const struct batch *batch, size_t count, struct extent zone)
{
    for (size_t i = 0; i < count; i++) {
        if (extent_within(batch->filled[i], zone).size)
            return true;
    }
    return false;
}

__attribute__((noinline)) static void page_out_batch_and_unlock(void)
{
    const struct batch batch = waiting;
    waiting.count = waiting.bytes = 0;
    unlock(LOCK_PAGES);
    for (size_t i = 0; i < batch.count; i++) {
        EACH_ZONE (zone, batch.filled[i]) {
            if (!is_written_back(&batch, i, zone))
                kernel_write_back(zone.start, zone.size);
        }
        kernel_advise(batch.filled[i].start, batch.filled[i].size, MADV_PAGEOUT);
    }
}

void page_out_filled(struct extent memory)
{
    if (settings()->cold_advice != MADV_PAGEOUT || !cold_files_touch(memory)) {
        kernel_advise(memory.start, memory.size, settings()->cold_advice);
        return;
    }
    lock(LOCK_PAGES);
    /* A child may find the batch full. */
    if (waiting.count < BATCH_LENGTH)
        waiting.filled[waiting.count++] = memory;
    waiting.bytes += memory.size;
    if (waiting.count == BATCH_LENGTH || waiting.bytes >= HUGE_PAGE_SIZE)
        page_out_batch_and_unlock();
    else
        unlock(LOCK_PAGES);
}

/* The kernel neither drops another user's pages on advice, nor tells which are in RAM. */
static bool has_own_file(struct extent zone)
{
    if (backing_at(zone.start) == BACKING_NONE)
        return false;
    uint32_t user = kernel_user();
    return user == 0 || user == shared_load(range_cold_zone(zone.start)->user);
}

/* Returns the bytes of a zone's worth of pages that are in RAM. */
static size_t find_resident(char *view, bool maps_them)
{
    unsigned char pages[HUGE_PAGE_SIZE / SMALLEST_PAGE];
    size_t page = kernel_page_size(), count = HUGE_PAGE_SIZE / page, bytes = 0;
    if (!view || !kernel_find_resident(view, HUGE_PAGE_SIZE, pages))
        return 0;
    for (size_t first = 0, end = 0; first < count; first = ++end) {
        while (end < count && (pages[end] & 1))
            end++;
        if (maps_them)
            kernel_advise(view + first * page, (end - first) * page, MADV_POPULATE_READ);
        bytes += (end - first) * page;
    }
    return bytes;
}

void page_out_all(void)
{
    const struct extent all = range_extent();
    EACH_ZONE (zone, all) {
        if (range_arena_of(zone.start) != ARENA_COLD)
            continue;
        char *view = has_own_file(zone) ? cold_files_view(zone) : NULL;
        if (view)
            kernel_write_back(view, zone.size);
        kernel_advise(zone.start, zone.size, MADV_PAGEOUT);
        /* What only a child has read, or a freeze has unmapped, is still cached. */
        if (find_resident(view, true)) {
            kernel_advise(view, zone.size, MADV_PAGEOUT);
            cold_files_empty_view(zone);
        }
    }
}

struct file_residency page_out_measure(void)
{
    struct file_residency sum = {0};
    const struct extent all = range_extent();
    EACH_ZONE (zone, all) {
        if (!has_own_file(zone))
            continue;
        lock(LOCK_PAGES);
        struct dirt_count dirt = runs_count_dirt(zone);
        unlock(LOCK_PAGES);
        size_t taken = dirt.all - dirt.free;
        sum.paged_out += taken - least(taken, find_resident(zone.start, false));
        sum.cached += find_resident(cold_files_view(zone), false);
    }
    return sum;
}
