// Constant-size allocate-and-free loops, each counted by callgrind after a warm-up. Each has a
// twin that does everything but allocate and free, which gives the cost of the loop itself.
#include <valgrind/callgrind.h>

#include "probe.h"

namespace
{

struct Object {
    long fields[6];
};

struct Malloc {
    static Object *take()
    {
        return static_cast<Object *>(malloc(sizeof(Object)));
    }
    static void give(Object *object)
    {
        free(object);
    }
};

struct New {
    static Object *take()
    {
        return new Object;
    }
    static void give(Object *object)
    {
        delete object;
    }
};

// Empty asm statements stand in for the calls, so this twin adds no instruction of its own.
struct Nothing {
    static Object *take()
    {
        Object *object;
        __asm__ volatile("" : "=r"(object));
        return object;
    }
    static void give(Object *object)
    {
        ESCAPE(object);
    }
};

template <class Heap> void pair(long count)
{
    for (long i = 0; i < count; ++i) {
        Object *object = Heap::take();
        ESCAPE(object);
        Heap::give(object);
    }
}

// Each object is freed 64 turns later, where the compiler cannot see its allocation.
template <class Heap> void ring(long count)
{
    static Object *objects[64];
    for (unsigned long i = 0; i < static_cast<unsigned long>(count); ++i) {
        Heap::give(objects[i % 64]);
        objects[i % 64] = Heap::take();
        ESCAPE(objects);
    }
}

const struct {
    const char *name;
    void (*volatile run)(long);
} loops[] = {
    {"pair-nothing", pair<Nothing>}, {"pair-malloc", pair<Malloc>}, {"pair-new", pair<New>},
    {"ring-nothing", ring<Nothing>}, {"ring-malloc", ring<Malloc>}, {"ring-new", ring<New>},
};

} // namespace

int main(int argc, char **argv)
{
    const long count = work_argument(argc, argv);
    // Live neighbours, so that no allocator pays for a page that empties at every turn.
    static Object *neighbours[8];
    for (Object *&neighbour : neighbours)
        neighbour = Malloc::take();
    ESCAPE(neighbours);

    for (const auto &loop : loops) {
        for (int pass = 0; pass < 2; ++pass) {
            CALLGRIND_ZERO_STATS;
            loop.run(count);
        }
        CALLGRIND_DUMP_STATS_AT(loop.name);
    }
}
