// flags: -O0
// flags: -O2 -fPIC -g -fcompare-debug
// plugin: wrapper=unused,named wrapper=named_too
// remark-count: 4 as a wrapper call
// remark: rewrote attributed as a wrapper call
// remark: rewrote named as a wrapper call
// remark: rewrote named_too as a wrapper call
// remark: rewrote inferred as a wrapper call
// remark: rewrote malloc .*, hint follows-context$
// remark: rewrote calloc .*, hint constant-size$
#include <stdio.h>
#include <stdlib.h>

void keep(void *object);
void *attributed(size_t size) __attribute__((malloc));
void *named(size_t size);
void *named_too(size_t size);

__attribute__((noinline)) void *inferred(size_t size)
{
    void *object = malloc(size);
    if (!object)
        abort();
    return object;
}

__attribute__((noinline)) long *constructor(void)
{
    long *object = calloc(2, sizeof *object);
    keep(object);
    return object;
}

void use(size_t size)
{
    keep(attributed(size));
    keep(named(size));
    keep(named_too(size));
    keep(inferred(size));
    keep(constructor());
    keep(fopen("file", "r"));
}
