// remark: rewrote malloc .*, hint short-lived,constant-size$
// remark: rewrote strdup .*, hint long-lived,guessed$
// remark: rewrote calloc .*, no hint$
// remark: rewrote aligned_alloc .*, no hint$
#include <stdlib.h>
#include <string.h>

int fill(void *object);
char *names[10];

void freed_on_every_path(void)
{
    void *object = malloc(32);
    if (!object)
        return;
    if (fill(object))
        fill(object);
    free(object);
}

void kept_in_a_global(int i, const char *name)
{
    names[i] = strdup(name);
}

void freed_only_on_failure(size_t size)
{
    void *object = calloc(size, 1);
    if (fill(object))
        free(object);
}

void handed_on(void **place, size_t size)
{
    *place = aligned_alloc(64, size);
}
