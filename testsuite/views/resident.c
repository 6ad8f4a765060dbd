/* Fills cold memory, the heap and a named region, says so, and then keeps using only the region
 * until its standard input ends. */
#include <callsite.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20, BLOCK = 512 };

void *volatile last_block;

static void *fill(void *block, size_t size)
{
    if (!block)
        abort();
    return last_block = memset(block, 1, size);
}

int main(void)
{
    for (int i = 0; i < 32 * MIB / BLOCK; i++)
        fill(CALLSITE_MALLOC(BLOCK, CALLSITE_COLD), BLOCK);
    for (int i = 0; i < 16 * MIB / BLOCK; i++)
        fill(malloc(BLOCK), BLOCK);
    void *table = fill(callsite_region_alloc(callsite_region_create("table"), 8 * MIB, 0), 8 * MIB);
    puts("ready");
    fflush(stdout);
    while (poll(&(struct pollfd){.events = POLLIN}, 1, 1) == 0)
        fill(table, 8 * MIB);
    return 0;
}
