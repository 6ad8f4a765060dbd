#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "wrappers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"

void *checked_allocate(size_t size)
{
    void *object = malloc(size);
    if (!object)
        abort();
    return object;
}

static __attribute__((noinline)) void *tail_of_tail(size_t size)
{
    return malloc(size);
}

__attribute__((noinline)) void *allocate_by_tail_call(size_t size)
{
    return tail_of_tail(size);
}

void *copy_name(const char *name)
{
    return strdup(name);
}

void *format_name(int number)
{
    char *name;
    return asprintf(&name, "%*d", OBJECT_SIZE, number) < 0 ? NULL : name;
}

/* callers.c has a static function just like this one. */
static void *namesake(void)
{
    return malloc(OBJECT_SIZE);
}

void *allocate_by_namesake(void)
{
    return namesake();
}

static void *zeroed(size_t size)
{
    return calloc(1, size);
}

void *(*volatile allocate_by_pointer)(size_t size) = zeroed;
