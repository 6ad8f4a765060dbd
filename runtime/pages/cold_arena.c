#include "runtime/pages/cold_arena.h"

#include "runtime/os/settings.h"
#include "runtime/pages/runs.h"

#define SPARE_DISK_PART 8
#define LEAST_SPARE_DISK (16 * MIB)

#define SPARE_RAM_PART 16
#define LEAST_SPARE_RAM MIB

static _Atomic size_t owed; /* For frozen spans that were spared and have not emptied. */

struct extent cold_arena_extend(size_t size)
{
    bool has_files = cold_files_work();
    struct extent fresh = range_extend(ARENA_COLD, size, !has_files);
    struct extent rest = fresh;
    while (has_files && rest.size && cold_files_attach(zone_at(rest.start)))
        rest = (struct extent){rest.start + HUGE_PAGE_SIZE, rest.size - HUGE_PAGE_SIZE};
    if (has_files && rest.size && !kernel_name_with_windows(rest.start, rest.size, "cold")) {
        range_vacate(rest);
        fresh.size -= rest.size;
    }
    return fresh;
}

static bool has_whole_file(struct extent zone)
{
    return backing_at(zone.start) == BACKING_SHARED &&
           !relaxed_load(&range_cold_zone(zone.start)->has_holes);
}

void cold_arena_prepare(struct extent run)
{
    if (!settings()->cold_dir)
        return;
    EACH_ZONE (zone, run) {
        if (!has_whole_file(zone) && runs_are_free(zone) && cold_files_attach(zone))
            runs_mark_clean(zone);
    }
}

void cold_arena_tidy(struct extent run)
{
    EACH_ZONE (zone, run) {
        if (backing_at(zone.start) == BACKING_NONE || has_whole_file(zone) || !runs_are_free(zone))
            continue;
        runs_take(zone);
        if (cold_files_drop(zone)) {
            runs_mark_clean(zone);
            runs_give(zone);
        }
    }
}

bool cold_arena_spares_frozen_runs(size_t peak)
{
    return cold_files_work() &&
           cold_files_size() < peak + peak / SPARE_DISK_PART + LEAST_SPARE_DISK;
}

bool cold_arena_spares_frozen_span(size_t live, size_t peak)
{
    if (!cold_arena_spares_frozen_runs(peak) ||
        relaxed_load(&owed) >= live / SPARE_RAM_PART + LEAST_SPARE_RAM)
        return false;
    relaxed_add(&owed, SPAN_SIZE);
    return true;
}

void cold_arena_note_emptied_span(void)
{
    size_t before = relaxed_load(&owed);
    while (before && !atomic_compare_exchange_weak(&owed, &before, before - SPAN_SIZE))
        continue;
}
