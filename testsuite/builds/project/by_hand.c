#include <callsite.h>
#include <stdlib.h>

int main(void)
{
    static void *slot = &initial_malloc_data;
    void *object = malloc_with_data(40, &slot, CALLSITE_COLD);
    int failed = !object;
    free(object);
    return failed;
}
