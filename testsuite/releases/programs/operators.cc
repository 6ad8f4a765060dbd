// A site for each kind of new and delete, and an exception that leaves a cold context.
#include <cstdio>
#include <new>

#include "keeper.h"

namespace
{

struct node {
    char bytes[48];
};

struct alignas(128) wide {
    char bytes[128];
};

template <typename type> void delete_one(void *object)
{
    delete static_cast<type *>(object);
}

void delete_array(void *object)
{
    delete[] static_cast<char *>(object);
}

OPAQUE node *make(bool refuse)
{
    if (refuse)
        throw 1;
    return new node;
}

void allocate(size_t size)
{
    node *temporary = new node;
    scribble(temporary, sizeof(node));
    keep("idle-new", new node, sizeof(node), delete_one<node>);
    delete temporary;
    keep("idle-array", new (std::nothrow) char[size], size, delete_array);
    keep("idle-aligned", aligned(new wide, alignof(wide)), sizeof(wide), delete_one<wide>);
    try {
        keep("idle-made", make(size % 4 == 0), sizeof(node), delete_one<node>);
    } catch (int) {
        // The context word must be as it was, or the next object is cold.
    }
    keep("busy-made", make(false), sizeof(node), delete_one<node>);
    library_keep(size);
}

} // namespace

int main()
{
    repeat(allocate);
    unsigned char **busy;
    const size_t count = busy_objects(&busy);
    unsigned long sum = 0;
    for (int round = 0; round < 200; round++)
        sum += library_read(busy, count);
    std::printf("sum %lu\n", sum);
    finish();
    return 0;
}
