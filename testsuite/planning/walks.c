/* Walks lists that outgrow the cache, in three orders, and a small one. */
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 100000, FEW = 1000, PASSES = 8 };

struct node {
    struct node *after, *before, *anywhere, *nearby;
    char padding[32];
};

static struct node *nodes[COUNT];

#define WALK __attribute__((noipa)) static long

WALK forwards(const struct node *node)
{
    long length = 0;
    for (; node; node = node->after)
        length++;
    return length;
}

WALK backwards(const struct node *node)
{
    long length = 0;
    for (; node; node = node->before)
        length++;
    return length;
}

WALK at_random(const struct node *node)
{
    long length = 0;
    for (; node; node = node->anywhere)
        length++;
    return length;
}

WALK within_the_cache(const struct node *node)
{
    long length = 0;
    for (; node; node = node->nearby)
        length++;
    return length;
}

int main(void)
{
    for (int i = 0; i < COUNT; i++)
        nodes[i] = calloc(1, sizeof **nodes);
    for (int i = 1; i < COUNT; i++) {
        nodes[i - 1]->after = nodes[i];
        nodes[i - 1]->nearby = i < FEW ? nodes[i] : NULL;
        nodes[i]->before = nodes[i - 1];
    }
    const struct node *first = nodes[0], *last = nodes[COUNT - 1];
    for (int i = 1; i < COUNT; i++) {
        const long other = i + lrand48() % (COUNT - i);
        nodes[i - 1]->anywhere = nodes[other];
        nodes[other] = nodes[i];
        nodes[i] = nodes[i - 1]->anywhere;
    }

    long total = 0;
    for (int pass = 0; pass < PASSES; pass++)
        total += forwards(first) + backwards(last) + at_random(first);
    for (int pass = 0; pass < PASSES * COUNT / FEW; pass++)
        total += within_the_cache(first);
    printf("%ld\n", total);
    return 0;
}
