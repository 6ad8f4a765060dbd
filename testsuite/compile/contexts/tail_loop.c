/* A chosen call on a loop of tail calls does not use up the stack. */
// plugin: use=%S/tail_loop.profile
// remark: cold context word round the call of pong
// run:
// output: ^10000000 rounds$
#include "placement.h"

void *volatile kept;

long pong(long left, long rounds);

HIDDEN long ping(long left, long rounds)
{
    return left ? pong(left, rounds) : rounds;
}

HIDDEN long pong(long left, long rounds)
{
    if (left == 1)
        kept = malloc(48);
    return ping(left - 1, rounds + 1);
}

int main(void)
{
    printf("%ld rounds\n", ping(10000000, 0));
    report("the last", kept);
    return 0;
}
