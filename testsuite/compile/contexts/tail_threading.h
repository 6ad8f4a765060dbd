/* A threaded interpreter, and a loop through a wrapper, that need their tail calls. */
#include "placement.h"

typedef long step(long left, long total);

void *volatile kept;
extern step *volatile steps[2];

HIDDEN long even(long left, long total)
{
    return left ? steps[1](left - 1, total + 2) : total;
}

HIDDEN long odd(long left, long total)
{
    if (left == 1)
        kept = malloc(48);
    return steps[0](left - 1, total + 1);
}

step *volatile steps[2] = {even, odd};

void *retry(long left) __attribute__((malloc));

HIDDEN void *fetch(long left)
{
    return left < 0 ? kept : retry(left);
}

HIDDEN void *retry(long left)
{
    return left ? fetch(left - 1) : malloc(24);
}

long spread(long a, long b, long c, long d, long e, long f, long left);

HIDDEN long gather(long a, long b, long c, long d, long e, long f, long left)
{
    return left ? spread(b, c, d, e, f, a, left - 1) : a;
}

HIDDEN long spread(long a, long b, long c, long d, long e, long f, long left)
{
    return gather(a + 1, b, c, d, e, f, left);
}

int main(void)
{
    const long total = even(2000000, 0);
    kept = fetch(2000000);
    printf("%ld %ld\n", total, gather(0, 0, 0, 0, 0, 0, 1200000));
    report("the last", kept);
    return 0;
}
