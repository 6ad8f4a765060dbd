#include "batch.h"

namespace
{
char *namesake()
{
    return new char[OBJECT_SIZE];
}
} // namespace

void *allocate_by_namesake()
{
    return namesake();
}
