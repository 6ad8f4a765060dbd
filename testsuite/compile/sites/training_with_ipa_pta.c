/* This pass over the whole unit runs after the plugin has added its constructor. */
// plugin: generate
// flags: -O2 -fipa-pta
// flags: -O2 -fipa-pta -flto
// remark: rewrote malloc
// run: plain
#include <stdlib.h>

static int *volatile kept;

int main(void)
{
    kept = malloc(sizeof *kept);
    *kept = 2;
    return *kept != 2;
}
