#include "runtime/os/metadata.h"

#include "runtime/os/locks.h"

#define MAPPING_SIZE (256 * KIB)

void *metadata_allocate(size_t size)
{
    static char *next;
    static size_t room;

    ASSERT(size <= 64 * KIB);
    size = round_up(size, LINE_SIZE);
    lock(LOCK_METADATA);
    if (room < size) {
        next = kernel_map(MAPPING_SIZE);
        room = next ? MAPPING_SIZE : 0;
    }
    void *record = next;
    if (record) {
        next += size;
        room -= size;
    }
    unlock(LOCK_METADATA);
    return record;
}
