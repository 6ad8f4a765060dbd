#include "runtime/os/metadata.h"

#include "runtime/os/locks.h"

#define SPARE_ROOM (128 * KIB)

/* Under LOCK_METADATA. */
static START_UP_DATA char *next;
static START_UP_DATA size_t room;

static void map_more(size_t size)
{
    char *memory = kernel_map(size);
    if (!memory)
        return;
    /* Most of a heap's record stays untouched, and the kernel joins neighbouring mappings. */
    if (next)
        kernel_use_huge_pages(memory, size, false);
    room = 0;
    keep_order_for_fork();
    next = memory;
    keep_order_for_fork();
    room = size;
}

void *metadata_allocate(size_t size)
{
    size = round_up(size, LINE_SIZE);
    lock(LOCK_METADATA);
    if (room < size)
        map_more(round_up(size + SPARE_ROOM, kernel_page_size()));
    void *record = room < size ? NULL : next;
    if (record) {
        room -= size;
        keep_order_for_fork();
        next += size;
    }
    unlock(LOCK_METADATA);
    return record;
}
