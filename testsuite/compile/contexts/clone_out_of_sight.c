/* A chain that passes through a pointer is not cloned in part: its top gets the context word. */
// plugin: use=%S/clone_out_of_sight.profile
// remark: no cold clones for this call: a callee is indirect
// remark-count: 1 context word round the call of forward
// no-asm: callsite_cold
// run: runtime
// output: archive is cold
// output: session is ordinary
#include "placement.h"

void *(*volatile allocator)(size_t) = malloc;

KEPT void *forward(void)
{
    return allocator(48);
}

int main(void)
{
    report("archive", forward());
    report("session", forward());
    return 0;
}
