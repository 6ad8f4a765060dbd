// requires: x86_64
// flags: -O2 -std=c++17
// remark-count: 2 inlined sized delete for 24 bytes
// remark: inlined free for 40 bytes
// remark: no inline path for free: no small size is in sight
// asm-count: 3 \.(local|lcomm)\s+\.Lcallsite_slot
// no-asm: (free|_ZdlPvm)@PLT
#include <cstdlib>

struct node {
    long fields[3];
};

void keep(void *object);

void first(node *object)
{
    delete object;
}

void second(node *object)
{
    keep(object);
    delete object;
}

void visible()
{
    void *object = std::malloc(40);
    keep(object);
    std::free(object);
}

void unknown(void *object)
{
    std::free(object);
}
