/* A library whose objects cross to the code that opens it. */
#include <stdlib.h>
#include <string.h>

#ifndef OBJECT_SIZE
#define OBJECT_SIZE 40
#endif

char *module_create(void)
{
    char *object = malloc(OBJECT_SIZE);
    return object ? memset(object, 'm', OBJECT_SIZE) : NULL;
}

void module_release(void *object)
{
    free(object);
}
