// remark: left malloc alone: an ifunc resolver runs before relocation
// no-asm: _with_data
#include <stdlib.h>

void *table;

static void chosen(void) {}

static void (*resolve(void))(void)
{
    table = malloc(64);
    return chosen;
}

void dispatched(void) __attribute__((ifunc("resolve")));
