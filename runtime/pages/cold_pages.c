#include "runtime/pages/cold_pages.h"

#include <string.h>

#include "runtime/os/anonymous.h"
#include "runtime/pages/cold_files.h"

/* Anonymous pages in the middle of a zone cost two mappings, and freeze the rest of it. */
#define MOST_TO_OVERWRITE (64 * KIB)

/* From the first page that is in a cold file to the last. */
static struct extent trim(struct extent pages)
{
    size_t page = kernel_page_size();
    pages = extent_within(pages, range_extent());
    while (pages.size && cold_files_is_detached(pages.start))
        pages = (struct extent){pages.start + page, pages.size - page};
    while (pages.size && cold_files_is_detached(extent_end(pages) - page))
        pages.size -= page;
    return pages;
}

/* The first run of pages that are all in cold files. */
static struct extent first_run(struct extent pages)
{
    struct extent run = {pages.start, 0};
    while (run.size < pages.size && !cold_files_is_detached(extent_end(run)))
        run.size += kernel_page_size();
    return run;
}

static bool overwrite(struct extent pages)
{
    if (!kernel_advise(pages.start, pages.size, MADV_POPULATE_WRITE))
        return false;
    memset(pages.start, 0, pages.size);
    return true;
}

static bool replace_mappings(struct extent pages, bool replace(const struct maps_entry *))
{
    struct maps maps;
    if (!maps_open(&maps, true))
        return false;
    struct maps_entry entry = {0}, part;
    uintptr_t start = (uintptr_t)pages.start, end = start + pages.size;
    while (start < end && maps_part(&maps, &entry, start, end, &part) &&
           (!part.is_file || part.is_shared || replace(&part)))
        start = part.end;
    maps_close(&maps);
    return start == end;
}

/* Reading the mappings takes as long as the process is large, so plain pages do without. */
static bool detach_as_zeros(struct extent run)
{
    cold_files_freeze(run);
    bool is_plain = !cold_files_are_altered(run) && !kernel_has_locked_pages(run.start, run.size);
    if (!(is_plain ? kernel_renew(run.start, run.size) : replace_mappings(run, anonymous_clear)))
        return false;
    cold_files_note_detached(run);
    return true;
}

static bool clear_run(struct extent run)
{
    bool is_dear = run.size <= MOST_TO_OVERWRITE || !cold_files_have_mappings_to_spare();
    return (is_dear && overwrite(run)) || detach_as_zeros(run) || overwrite(run);
}

static bool detach_run(struct extent run)
{
    cold_files_freeze(run);
    if (!replace_mappings(run, anonymous_replace))
        return false;
    cold_files_note_detached(run);
    return true;
}

static bool each_run(struct extent pages, bool treat(struct extent))
{
    while ((pages = trim(pages)).size) {
        struct extent run = first_run(pages);
        if (!treat(run))
            return false;
        pages = (struct extent){extent_end(run), pages.size - run.size};
    }
    return true;
}

bool cold_pages_clear(struct extent pages)
{
    return each_run(pages, clear_run);
}

bool cold_pages_detach(struct extent pages)
{
    return each_run(pages, detach_run);
}

/* Any advice that lasts has frozen its zone, and locked pages cannot be discarded. */
static bool renew_in_zone(struct extent pages)
{
    if (backing_at(pages.start) == BACKING_SHARED &&
        kernel_protect(pages.start, pages.size, READ_WRITE) && cold_files_discard(pages))
        return true;
    cold_files_freeze(pages);
    if (!kernel_renew(pages.start, pages.size))
        return false;
    cold_files_note_detached(pages);
    return true;
}

bool cold_pages_renew(struct extent pages)
{
    EACH_ZONE (zone, pages) {
        if (!renew_in_zone(extent_within(pages, zone)))
            return false;
    }
    return true;
}
