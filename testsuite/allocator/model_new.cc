// The model test's sites in C++.
#include "model.h"

namespace
{

template <size_t size> struct bytes {
    char content[size];
};

template <size_t size> header *create(family from)
{
    bytes<size> *object;
    TALLY(NEW, object = new bytes<size>);
    return fill(object, size, from);
}

template <size_t size> void release(header *object)
{
    TALLY(SIZED_DELETE, delete reinterpret_cast<bytes<size> *>(object));
}

constexpr size_t SMALL = 24, LARGE = 200;

} // namespace

header *create_with_new(family from, size_t array_size)
{
    if (from == FROM_NEW_SMALL)
        return create<SMALL>(from);
    if (from == FROM_NEW_LARGE)
        return create<LARGE>(from);
    char *array;
    TALLY(NEW_ARRAY, array = new char[array_size]);
    return fill(array, array_size, from);
}

void release_with_delete(header *object)
{
    if (object->family == FROM_NEW_SMALL)
        release<SMALL>(object);
    else if (object->family == FROM_NEW_LARGE)
        release<LARGE>(object);
    else
        delete[] reinterpret_cast<char *>(object);
}
