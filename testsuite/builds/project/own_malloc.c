/* An allocator in an archive: the linker takes it only while nothing else defines malloc. */
#include <stddef.h>
#include <unistd.h>

void *malloc(size_t size)
{
    static _Alignas(16) char heap[1 << 20];
    static size_t used;
    if (!used && write(STDOUT_FILENO, "own malloc\n", 11) < 0)
        return NULL;
    void *object = heap + used;
    used += (size | 15) + 1;
    return object;
}

void free(void *object)
{
    (void)object;
}
