/* Allocates through a wrapper of its own, a rebuilt library and a plain one.
 * usage: app NODES [COMMAND]. COMMAND runs after a snapshot, halfway through. */
#include <callsite.h>
#include <stdlib.h>

void *rebuilt_make(size_t size);
void *plain_make(size_t size);

static void *volatile kept;

__attribute__((noipa)) static long *make_node(void)
{
    long *node = malloc(64);
    if (!node)
        abort();
    *node = 0;
    return node;
}

__attribute__((noipa)) static void load_archive(long nodes)
{
    while (nodes--)
        kept = make_node();
}

__attribute__((noipa)) static void serve(void)
{
    for (int request = 0; request < 20000; request++) {
        volatile long *node = make_node();
        for (int i = 0; i < 20; i++)
            ++*node;
        free((void *)node);
    }
}

int main(int argc, char **argv)
{
    const long nodes = strtol(argv[1], NULL, 10);
    load_archive(nodes);
    kept = rebuilt_make(1000);
    kept = plain_make(2000);
    if (argc > 2 && (callsite_snapshot() != 0 || system(argv[2]) != 0))
        return 1;
    serve();
    return 0;
}
