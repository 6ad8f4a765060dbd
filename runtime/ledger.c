#include "runtime/ledger.h"

#include "runtime/kernel.h"
#include "runtime/locks.h"

#define BLOCK_SIZE (256 * KIB)

void *ledger_allocate(size_t size)
{
    static char *next;
    static size_t room;

    size = round_up(size, LINE_SIZE);
    lock(LOCK_LEDGER);
    if (room < size) {
        next = kernel_map(BLOCK_SIZE);
        room = next ? BLOCK_SIZE : 0;
    }
    void *record = next;
    if (record) {
        next += size;
        room -= size;
    }
    unlock(LOCK_LEDGER);
    return record;
}
