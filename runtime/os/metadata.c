#include "runtime/os/metadata.h"

#include "runtime/os/locks.h"

/* A record of this size or more starts on a page. */
#define SPARE_ROOM (128 * KIB)

/* Under LOCK_METADATA. */
static START_UP_DATA char *next;
static START_UP_DATA size_t room;

static bool map_more(size_t size)
{
    char *memory = kernel_map(size);
    if (!memory)
        return false;
    /* Most of a heap's record stays untouched, and the kernel joins neighbouring mappings. */
    if (next)
        kernel_use_huge_pages(memory, size, false);
    room = 0;
    keep_order_for_fork();
    next = memory;
    keep_order_for_fork();
    room = size;
    return true;
}

void *metadata_allocate(size_t size)
{
    size = round_up(size, LINE_SIZE);
    lock(LOCK_METADATA);
    size_t gap = size >= SPARE_ROOM ? -(uintptr_t)next % kernel_page_size() : 0;
    if (room < gap + size && map_more(round_up(size + SPARE_ROOM, kernel_page_size())))
        gap = 0;
    void *record = room < gap + size ? NULL : next + gap;
    if (record) {
        room -= gap + size;
        keep_order_for_fork();
        next += gap + size;
    }
    unlock(LOCK_METADATA);
    return record;
}
